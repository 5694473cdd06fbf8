import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { codeId, newPairingCode } from '../../src/protocol/pairing.ts';
import { deriveKeys, seal } from '../../src/protocol/seal.ts';
import { MINUTE } from '../../src/time/time.ts';
import { claimCode, pairedDevice, postSealed } from '../support/device.ts';
import { everythingIn } from '../support/household.ts';
import { hubWithClock } from '../support/hub.ts';
import { firstParent } from '../support/parent.ts';

let hub;
let parent;
let code;

beforeEach(async () => {
  hub = await hubWithClock();
  parent = await firstParent(hub);
  code = await parent.code();
});
afterEach(() => vi.restoreAllMocks());

test('a code has 80 bits: each of its 16 places takes all of 32 characters', () => {
  const codes = Array.from({ length: 2000 }, () => newPairingCode().replaceAll('-', ''));
  const choices = Array.from(codes[0], (_, place) => new Set(codes.map((each) => each[place])).size);
  expect(choices).toEqual(Array(16).fill(32));
  expect(new Set(codes).size).toBe(codes.length);
  expect(code).toMatch(/^\w{4}(-\w{4}){3}$/);
});

test('a code works once, even when several browsers try it together', async () => {
  const tries = await Promise.allSettled([1, 2, 3].map(() => claimCode(hub.address, code)));
  expect(tries.flatMap(({ reason }) => reason?.message ?? [])).toEqual(
    Array(2).fill('That pairing code has been used. Ask a parent for a new one from the dashboard.'),
  );
  expect(await parent.devices()).toHaveLength(1);
});

test('a code works after 14 minutes and has expired after 15', async () => {
  const second = await parent.code();
  hub.advance(14 * MINUTE);
  expect((await claimCode(hub.address, code)).offer.childName).toBe('Robin');
  hub.advance(MINUTE);
  await expect(claimCode(hub.address, second)).rejects.toThrow(/has expired; each lasts 15 minutes\. Ask a parent/);
});

test('a wrong code is named as wrong, and uses nothing up', async () => {
  const before = await everythingIn(hub);
  await expect(claimCode(hub.address, newPairingCode())).rejects.toThrow(/doesn’t know that pairing code\. Check it/);
  expect(await everythingIn(hub)).toEqual(before);
});

test('a browser that lost the reply can ask again, until it has agreed', async () => {
  const lost = await claimCode(hub.address, code, 'same-browser');
  const again = await claimCode(hub.address, code, 'same-browser');
  expect(again).toMatchObject({ deviceId: lost.deviceId, secret: lost.secret });

  const wire = vi.spyOn(globalThis, 'fetch');
  await pairedDevice(hub.address, await parent.code());
  const [url, { body }] = wire.mock.calls.find(([each]) => each.endsWith('/api/pair'));
  expect((await (await postSealed(url, body)).json()).error.code).toBe('code_used');
});

test('the id that a request shows isn’t enough to use its code', async () => {
  const { toHub } = await deriveKeys(await codeId(code));
  const reply = await postSealed(`${hub.address}/api/pair`, await seal({}, toHub, await codeId(code)));
  expect((await reply.json()).error.code).toBe('not_sealed');
  expect(await parent.devices()).toEqual([]);
});

test('a request with a key that isn’t one uses nothing up', async () => {
  const publicKey = { kty: 'EC', crv: 'P-256', x: 'A'.repeat(43), y: 'A'.repeat(43) };
  const request = { nonce: 'n', claim: 'c', deviceName: 'Laptop', publicKey };
  const sealed = await seal(request, (await deriveKeys(code)).toHub, await codeId(code));
  expect((await (await postSealed(`${hub.address}/api/pair`, sealed)).json()).error.message).toContain('P-256');
  expect((await claimCode(hub.address, code)).offer.childName).toBe('Robin');
});

test('guessing stops after 20 tries in a minute', async () => {
  const answers = [];
  for (let guess = 0; guess < 22; guess++) {
    answers.push(await claimCode(hub.address, newPairingCode()).catch((error) => error.code));
  }
  expect(answers).toEqual([...Array(20).fill('code_unknown'), 'too_many', 'too_many']);
});
