import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/time/time.ts';
import { scratchFolder } from '../support/cleanup.ts';
import { pairedDevice } from '../support/device.ts';
import { household } from '../support/household.ts';
import { serve } from '../support/hub.ts';
import { PASSWORD } from '../support/parent.ts';
import { needPrograms, programPath } from '../support/programs.ts';

test('curl alone can set up a hub, make pairing codes and read the record', async (context) => {
  needPrograms(context, 'curl');
  const hub = await serve();
  const jar = join(scratchFolder(), 'cookies');
  function curl(path, body?) {
    const json = body ? ['-H', 'content-type: application/json', '-d', JSON.stringify(body)] : [];
    const flags = ['-sS', '--noproxy', '*', '-b', jar, '-c', jar];
    return JSON.parse(execFileSync(programPath('curl'), [...flags, ...json, hub.address + path], { encoding: 'utf8' }));
  }

  expect(hub.link).toMatch(/\/setup\?token=[\w-]+$/);
  expect(curl('/api/events').error.code).toBe('signed_out');
  expect(curl('/api/setup', { token: hub.token, name: 'Alex', password: PASSWORD }).parent.name).toBe('Alex');
  expect(curl('/api/events')).toEqual({ events: [], next: null });

  const { code, childId } = curl('/api/pairing-codes', { childName: 'Robin' });
  await pairedDevice(hub.address, code);
  const second = await pairedDevice(hub.address, curl('/api/pairing-codes', { childId }).code);
  expect(second.ledger.status).toMatchObject({ childName: 'Robin', terms: { detail: 'blurred', intervalMinutes: 5 } });
  const agreed = {
    id: expect.any(String),
    type: 'agreed',
    at: expect.any(Number),
    message: expect.any(String),
    childId,
  };
  expect(curl('/api/events')).toMatchObject({ events: [{ ...agreed, deviceId: second.id }, agreed], next: null });

  await hub.stop();
  await hub.start();
  expect(hub.link).not.toContain('token');
  expect(curl('/api/events').events).toHaveLength(2);
});

describe('GET /api/events', () => {
  const start = Date.now() - 300 * MINUTE;
  const idsOf = (events) => events.map(({ id }) => id);
  let home;
  let sibling;
  /** Three to a minute, so that a page can end in the middle of a tie. */
  let earlier;

  beforeAll(async () => {
    home = await household();
    sibling = await home.pair('Kit');
    earlier = Array.from({ length: 150 }, (_, index) => home.device.capture(start + Math.floor(index / 3) * MINUTE));
    await home.device.sync();
  });
  const page = (query) => home.parent.call('GET', `/api/events?${new URLSearchParams(query)}`);

  test('gives the newest hundred, and a cursor for the rest', async () => {
    const { events, next } = await page({});
    expect(events).toHaveLength(100);
    expect(events).toEqual(events.toSorted((a, b) => b.at - a.at));
    expect(await page({ cursor: next })).toMatchObject({ events: { length: 53 }, next: null });
  });

  test.each([1, 7, 50, 150])('pages of %i hold each event once, in order', async (limit) => {
    const events = await home.parent.events({ limit, to: start + 50 * MINUTE });
    expect(idsOf(events)).toEqual(idsOf(earlier).reverse());
  });

  test('includes “from” and leaves out “to”', async () => {
    const { events } = await page({ from: start + MINUTE, to: start + 2 * MINUTE });
    expect(idsOf(events)).toEqual(idsOf(earlier.slice(3, 6)).reverse());
  });

  test('filters by device, child and types, together too', async () => {
    const { parent, childId, device } = home;
    expect(await parent.events({ deviceId: sibling.id })).toMatchObject([{ type: 'agreed', child: 'Kit' }]);
    expect(await parent.events({ childId })).toHaveLength(152);
    expect(await parent.events({ type: 'agreed,paused' })).toHaveLength(2);
    expect(await parent.events({ type: 'agreed', childId })).toMatchObject([{ deviceId: device.id }]);
    expect(await parent.events({ deviceId: sibling.id, childId })).toEqual([]);
    expect(await parent.events({ deviceId: 'unknown' })).toEqual([]);
  });

  test.each([
    ['limit=0', '“limit” must be a whole number from 1 to 1,000'],
    ['limit=1001', '“limit” must be a whole number from 1 to 1,000'],
    ['limit=many', '“limit” must be a number'],
    ['from=yesterday', '“from” must be a number'],
    ['to=-1', '“to” must be 0 or more'],
    ['cursor=2', '“cursor” must be the “next” of an earlier page'],
    ["type=a'--", '“type” must be event types separated by commas'],
  ])('refuses %s', (query, message) => expect(page(query)).rejects.toThrow(message));

  test('doesn’t shift its pages when an event arrives between them', async () => {
    const all = await page({ limit: 20 });
    const { next } = await page({ limit: 10 });
    home.device.capture();
    await home.device.sync();
    expect((await page({ limit: 10, cursor: next })).events).toEqual(all.events.slice(10));
  });
});
