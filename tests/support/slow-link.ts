import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { afterwards } from './cleanup.ts';

const PACKET_BYTES = 1000;

/** Stands on loopback before the hub. All uploads share `bytesPerSecond`, which the test may change. */
export async function slowLink(hubAddress, bytesPerSecond) {
  const link = { address: '', bytesPerSecond };
  const sockets = new Set();
  let freeAt = 0;

  async function* trickle(chunks) {
    for await (const chunk of chunks) {
      for (let start = 0; start < chunk.length; start += PACKET_BYTES) {
        const packet = chunk.subarray(start, start + PACKET_BYTES);
        freeAt = Math.max(freeAt, performance.now()) + (packet.length / link.bytesPerSecond) * 1000;
        if (link.bytesPerSecond < Infinity) await setTimeout(freeAt - performance.now());
        yield packet;
      }
    }
  }

  const server = createServer((device) => {
    const hub = connect(Number(new URL(hubAddress).port), '127.0.0.1');
    sockets.add(device).add(hub);
    Promise.all([pipeline(device, trickle, hub), pipeline(hub, device)]).catch(() => {});
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterwards(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  link.address = `http://127.0.0.1:${server.address().port}`;
  return link;
}

/** What the hub takes for a WebP picture of that size. */
export function imageOf(size) {
  const image = Buffer.alloc(size);
  image.write('RIFF....WEBPVP8 ');
  image.writeUInt32LE(size - 8, 4);
  return image;
}

/** For `seed`, with `imageOf(size)`. */
export const backlogOf = (count, size) =>
  Array.from({ length: count }, (_, place) => ({
    id: `waiting-${place}`,
    type: 'screenshot',
    message: 'Screenshot of example.org',
    detail: 'readable',
    site: 'example.org',
    bytes: size,
    size,
  }));
