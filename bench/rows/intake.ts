import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { stamp } from '../../src/events/stamp.ts';
import { SEALED_TYPE, unseal } from '../../src/protocol/seal.ts';
import { SECOND } from '../../src/time/time.ts';
import { afterwards, scratchFolder } from '../../tests/support/cleanup.ts';
import { WEBP } from '../../tests/support/device.ts';
import { serve } from '../../tests/support/hub.ts';
import { firstParent } from '../../tests/support/parent.ts';
import { pairDevices } from '../support/devices.ts';
import { inTurns } from '../support/figures.ts';
import { connectFrom, requestOf } from '../support/line.ts';
import { SCREENSHOT, VPN_NOTICE } from '../support/record.ts';

const DEVICES = 100;
const TURNS = { warmUps: 2, rounds: 5 };

/** Noise under a WebP header, which is all of an image that the hub reads. */
function imageOf(length) {
  const image = Buffer.concat([WEBP, randomBytes(length - WEBP.length)]);
  image.writeUInt32LE(length - 8, 4);
  return image;
}

const LOADS = [
  { name: 'a notice', requests: 10, body: VPN_NOTICE },
  { name: 'a 70 KB screenshot', requests: 2, body: { ...SCREENSHOT, detail: 'readable' }, image: imageOf(70_000) },
];

async function startPlainHub() {
  const file = join(scratchFolder(), 'plain.sqlite');
  const server = fork(new URL('../support/plain-hub.ts', import.meta.url), [file, SEALED_TYPE]);
  afterwards(() => server.kill());
  const [address] = await once(server, 'message');
  return address;
}

async function sealedRequests(device, { requests, body, image }) {
  const sealed = [];
  while (sealed.length < requests) {
    const event = stamp(body, 'device', device.counter + 1, Date.now());
    sealed.push(requestOf(await device.sealed({ entries: [{ event, image }] })));
  }
  return sealed;
}

/** Requests a second, with every device sending its next as soon as it has an answer. Only the sending is timed. */
async function rate({ address, isStored }, devices, requests) {
  const lines = await Promise.all(devices.map((_device, index) => connectFrom(`127.0.1.${index + 1}`, address)));
  const answers = [];
  const start = performance.now();
  await Promise.all(
    devices.map(async (device, index) => {
      for (const request of requests[index]) answers.push({ device, answer: await lines[index].send(request) });
    }),
  );
  const time = performance.now() - start;
  for (const line of lines) line.close();
  for (const { device, answer } of answers) assert(await isStored(answer, device), `Not stored: ${answer}`);
  return (answers.length * SECOND) / time;
}

export async function intake() {
  const hub = await serve();
  const devices = await pairDevices(hub, await firstParent(hub), DEVICES);
  const servers = {
    product: {
      address: hub.address,
      isStored: async (answer, { keys }) => (await unseal(answer, keys.toDevice))?.stored?.length === 1,
    },
    baseline: { address: await startPlainHub(), isStored: (answer) => answer === '1' },
  };

  const results = [];
  for (const load of LOADS) {
    const sealed = [];
    const { product, baseline } = await inTurns(TURNS, servers, async (server, round) => {
      sealed[round] ??= await Promise.all(devices.map((device) => sealedRequests(device, load)));
      return rate(server, devices, sealed[round]);
    });
    results.push({
      what: `Hub intake from ${DEVICES} devices, ${load.name} a request`,
      figure: `${Math.round(product)} a second, ${(product / baseline).toFixed(2)}×`,
      baseline: `${Math.round(baseline)} a second, Fastify and SQLite`,
      target: 'at least 0.5×',
      met: product >= baseline / 2,
    });
  }
  return results;
}
