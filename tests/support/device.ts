import { version } from '../../package.json';
import { agree } from '../../src/events/agreement.ts';
import { readEvent } from '../../src/events/event.ts';
import { record } from '../../src/events/ledger.ts';
import { hubSays, settle } from '../../src/events/rules.ts';
import { codeId, startHandover } from '../../src/protocol/pairing.ts';
import { deriveKeys, randomToken, SEALED_TYPE, seal, unseal } from '../../src/protocol/seal.ts';
import { statusFor } from '../../src/protocol/status.ts';
import { EDITION } from '../../src/schema/editions.ts';

/** A real picture of one pixel. */
export const WEBP = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64');

export const postSealed = (url, body) => fetch(url, { method: 'POST', headers: { 'content-type': SEALED_TYPE }, body });

async function opened(response, keys) {
  if (response.ok) return unseal(await response.text(), keys.toDevice);
  const { error } = await response.json();
  throw Object.assign(new Error(error.message), error);
}

export async function claimCode(address, code, claim = randomToken()) {
  const keys = await deriveKeys(code);
  const { publicKey, unwrap } = await startHandover();
  const request = { nonce: randomToken(), claim, deviceName: 'Laptop', publicKey };
  const reply = await opened(
    await postSealed(`${address}/api/pair`, await seal(request, keys.toHub, await codeId(code))),
    keys,
  );
  return { ...reply, secret: await unwrap(reply.wrappedSecret) };
}

/** A device without a browser: the real rules and the real protocol, for tests of the hub. It has agreed and synced. */
export async function pairedDevice(address, code, now = Date.now) {
  const { deviceId, secret, offer } = await claimCode(address, code);
  const keys = await deriveKeys(secret);
  const images = new Map();
  const device = {
    id: deviceId,
    secret,
    keys,
    counter: 0,
    ledger: agree(offer, now()),
    /** The hub's events, as they arrived. */
    heard: [],
    received: [],
    apply(rule, at = now()) {
      device.ledger = settle(rule(settle(device.ledger, at), at), at);
      return device.ledger.fresh.at(-1);
    },
    capture(at = now(), image = WEBP) {
      const body = { type: 'screenshot', detail: 'blurred', site: 'example.org', bytes: image.length };
      device.ledger = record(device.ledger, body, at);
      const event = device.ledger.fresh.at(-1);
      images.set(event.id, image);
      return event;
    },
    /** The next request, sealed. `changes` replaces any part of it. */
    sealed(changes = {}) {
      const { status, fresh } = device.ledger;
      const entries = fresh.slice(0, 200).map((event) => ({ event, image: images.get(event.id) }));
      const head = { nonce: randomToken(), counter: ++device.counter, sentAt: now(), received: device.received };
      return seal(
        { ...head, status: statusFor(EDITION, status, version), entries, more: fresh.length > 200, ...changes },
        keys.toHub,
        deviceId,
      );
    },
    send: async (body) => opened(await postSealed(`${address}/api/sync`, body), keys),
    async sync() {
      const reply = await device.send(await device.sealed());
      device.heard.push(...(reply.events ?? []));
      if (reply.outcome !== 'stored') return reply;
      const answered = new Set([...reply.stored, ...reply.refused.map(({ id }) => id)]);
      device.ledger = { ...device.ledger, fresh: device.ledger.fresh.filter(({ id }) => !answered.has(id)) };
      device.received = reply.events.map(({ id }) => id);
      for (const event of reply.events) device.apply((ledger, at) => hubSays(ledger, readEvent(event), at));
      return reply.events.length + device.ledger.fresh.length > 0 ? device.sync() : reply;
    },
  };
  await device.sync();
  return device;
}
