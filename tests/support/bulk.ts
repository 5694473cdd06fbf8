import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';
import { SEALED_TYPE } from '../../src/protocol/seal.ts';
import { afterwards } from './cleanup.ts';
import { type pairedDevice, WEBP } from './device.ts';

/** Noise under a WebP header, which is all of an image that the hub reads. */
export function imageOf(length: number) {
  const image = Buffer.concat([WEBP, randomBytes(length - WEBP.length)]);
  image.writeUInt32LE(length - 8, 4);
  return image;
}

/** Sends screenshots of 200 KB, five to a request, and returns them. */
export async function sendScreenshots(
  device: Awaited<ReturnType<typeof pairedDevice>>,
  megabytes: number,
  at = Date.now(),
) {
  const sent = [];
  while (sent.length < megabytes * 5) {
    const image = imageOf(200_000);
    sent.push({ ...device.capture(at, image), image });
    if (sent.length % 5 === 0) await device.sync();
  }
  return sent;
}

/** Starts a sync of `length` bytes, and sends only what the test writes. `answer` is what the hub has said so far. */
export function openUpload(address: string, length: number, localAddress = '127.0.0.1') {
  const socket = connect({ host: '127.0.0.1', port: Number(new URL(address).port), localAddress });
  const upload = {
    answer: '',
    write: (bytes: string | Buffer) => new Promise((sent) => socket.write(bytes, sent)),
    socket,
  };
  afterwards(() => socket.destroy());
  socket.on('error', () => socket.destroy());
  socket.on('data', (chunk) => {
    upload.answer += chunk;
  });
  const head = ['POST /api/sync HTTP/1.1', 'host: 127.0.0.1', `content-type: ${SEALED_TYPE}`];
  socket.write([...head, `content-length: ${length}`, '', ''].join('\r\n'));
  return upload;
}

/** All but the end of a 3.9 MB message that names this device, as anyone on its network could write. */
export function unfinishedBody(deviceId: string) {
  const header = Buffer.from(JSON.stringify({ alg: 'dir', enc: 'A256GCM', kid: deviceId, v: 1 })).toString('base64url');
  return Buffer.from(`${header}..`.padEnd(3_899_000, 'A'));
}

export const UNFINISHED_LENGTH = 3_900_000;
