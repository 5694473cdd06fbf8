import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { CompactEncrypt } from 'jose';
import { beforeAll, expect, test } from 'vitest';
import { GENERAL_LIMIT } from '../../src/hub/http/limits.ts';
import { SEALED_TYPE, seal } from '../../src/protocol/seal.ts';
import { SYNC_LIMITS } from '../../src/protocol/sync.ts';
import { everythingIn, household } from '../support/household.ts';
import { ask } from '../support/http.ts';
import { hubWithClock } from '../support/hub.ts';

const JSON_TYPE = 'application/json';
const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);

let home;
beforeAll(async () => {
  home = await household();
});

async function refusalOf(path, body, type, headers = {}) {
  const before = await everythingIn(home.hub);
  const reply = await ask(home.hub.address + path, {
    body,
    headers: { cookie: home.parent.cookie, ...(type && { 'content-type': type }), ...headers },
  });
  expect(await everythingIn(home.hub)).toEqual(before);
  return `${reply.status} ${reply.code}: ${reply.message}`;
}

test.each([
  ['JSON that is cut short', '{"childName":', /^400 bad_request: .*not valid JSON/],
  ['an empty body', '', /^400 bad_request: .*empty/],
  ['null', 'null', /^400 bad_request: The request is missing, or isn’t of type object/],
  ['no child', '{}', /^400 bad_request: Give “childName”/],
  ['a number for a name', '{"childName":7}', /^400 bad_request: “child name” must be text/],
  ['a blank name', '{"childName":" \\n"}', /^400 bad_request: “child name” can’t be empty/],
  ['a long name', `{"childName":"${'x'.repeat(41)}"}`, /^400 bad_request: “child name” can be 40 characters at most/],
  ['an unknown child', '{"childId":"nobody"}', /^404 not_found: This hub has no child with that id/],
  ['a prototype', '{"childName":"Kit","__proto__":{"a":1}}', /^400 bad_request/],
  ['JSON nested 60,000 deep', `{"childName":"Kit","more":${nested(60_000)}}`, /^400 too_deep: .*8 levels/],
])('a parent’s route names its cause for %s', async (_what, body, refusal) => {
  expect(await refusalOf('/api/pairing-codes', body, JSON_TYPE)).toMatch(refusal);
});

test.each([
  ['/api/session', 4000, JSON_TYPE],
  ['/api/pair', 4000, SEALED_TYPE],
  ['/api/pairing-codes', 128_000, JSON_TYPE],
  ['/api/sync', 4_000_000, SEALED_TYPE],
])('%s takes %i bytes at most, whether or not their number is declared', async (path, limit, type) => {
  expect(await refusalOf(path, 'x'.repeat(limit), type)).toMatch(/^400 bad_request/);
  for (const headers of [{}, { 'transfer-encoding': 'chunked' }]) {
    expect(await refusalOf(path, 'x'.repeat(limit + 1), type, headers)).toContain(
      `413 too_large: The request is larger than the ${limit.toLocaleString('en')} bytes`,
    );
  }
});

test('a stranger is turned away from a parent’s route before their body is parsed', async () => {
  expect(await refusalOf('/api/pairing-codes', '{', JSON_TYPE, { cookie: '' })).toMatch(/^401 signed_out/);
});

test('a body of the wrong type is told the right one', async () => {
  expect(await refusalOf('/api/sync', '{}', JSON_TYPE)).toMatch(/^415 wrong_type: .*Send application\/jose\.$/);
  expect(await refusalOf('/api/session', 'a', SEALED_TYPE)).toMatch(/^415 wrong_type: .*Send application\/json\.$/);
});

test('a sealed message with an enormous header isn’t opened', async () => {
  const header = Buffer.from(JSON.stringify({ kid: home.device.id, v: 1, more: 'x'.repeat(1000) })).toString(
    'base64url',
  );
  expect(await refusalOf('/api/sync', `${header}....`, SEALED_TYPE)).toMatch(/^400 bad_request: .*isn’t a sealed/);
});

test('a paired device’s request that breaks the protocol is told how', async () => {
  const { device } = home;
  const entries = Array(SYNC_LIMITS.entries + 1).fill({ event: { id: 'x' } });
  const refusal = async (sealed) => refusalOf('/api/sync', await sealed, SEALED_TYPE);
  expect(await refusal(device.sealed({ entries }))).toContain('“entries” can have 200 entries at most');
  expect(await refusal(device.sealed({ counter: 'one' }))).toContain('“counter” is missing, or isn’t of type number');
  expect(await refusal(seal('hello', device.keys.toHub, device.id))).toMatch(/^400 bad_request/);
});

test.each([
  ['lists that each claim a thousand places', 'dc03e8'.repeat(5000), /^413 too_large: .*250,000 values/],
  ['lists nested a million deep', `${'91'.repeat(1_000_000)}00`, /^413 too_large: .*250,000 values/],
  ['what isn’t MessagePack', 'c1', /^400 bad_request: .*MessagePack/],
])('a paired device can’t make the hub unpack %s', async (_what, hex, refusal) => {
  const sealed = await new CompactEncrypt(Buffer.from(hex, 'hex'))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM', kid: home.device.id, v: 1 })
    .encrypt(home.device.keys.toHub);
  expect(await refusalOf('/api/sync', sealed, SEALED_TYPE)).toMatch(refusal);
});

test.each([
  ['/api/nothing', /^404 not_found: .*The dashboard is at http/],
  ['/api/%zz', /^400 bad_request: .*not a valid url/],
  ['/api/devices/a%20b/screenshots/c', /^400 bad_request: “id” must be an id/],
  ['/api/hub?device=a&device=b', /^400 bad_request: “device”/],
])('the address %s gets a refusal in the usual form', async (path, refusal) => {
  expect(await refusalOf(path)).toMatch(refusal);
});

test('a cookie that is nonsense only signs nobody in', async () => {
  const cookie = 'porchlight_session=%E0%A4%A; ;;=';
  expect(await refusalOf('/api/family', undefined, undefined, { cookie })).toMatch(/^401 signed_out/);
});

test('headers past 16 KB are refused in the usual form', async () => {
  const cookie = `other=${'x'.repeat(17_000)}`;
  expect(await refusalOf('/', undefined, undefined, { cookie })).toMatch(/^413 too_large: .*over 16 KB/);
});

test('what isn’t HTTP is refused in the usual form', async () => {
  const socket = connect(Number(new URL(home.hub.address).port), '127.0.0.1');
  socket.write('hello there\r\n\r\n');
  expect(await text(socket)).toMatch(/^HTTP\/1\.1 400 .*"code":"bad_request","message":"The request isn’t valid HTTP/s);
});

test('one address gets 3,000 requests a minute, on routes that exist or don’t', async () => {
  const { app } = await hubWithClock();
  for (let sent = 0; sent < GENERAL_LIMIT.max; sent++) await app.inject({ method: 'OPTIONS', url: '/api/sync' });
  for (const url of ['/api/hub', '/api/family', '/', '/nothing']) {
    expect((await app.inject({ url })).json().error.code, url).toBe('too_many');
  }
  expect((await app.inject({ url: '/api/hub', remoteAddress: '127.0.0.2' })).statusCode).toBe(200);
});
