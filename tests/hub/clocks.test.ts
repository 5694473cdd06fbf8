import { afterEach, describe, expect, test } from 'vitest';
import { childActs } from '../../src/events/rules.ts';
import { deliverAlerts } from '../../src/hub/alerts/queue.ts';
import { undoWrongTime } from '../../src/hub/clock/corrections.ts';
import { runMinuteJobs } from '../../src/hub/jobs/each-minute.ts';
import { expire } from '../../src/hub/jobs/expiry.ts';
import { DAY, HOUR, MINUTE, WEEK } from '../../src/time/time.ts';
import { startNtfy } from '../support/channels.ts';
import { afterwards, cleanUp } from '../support/cleanup.ts';
import { claimCode, pairedDevice } from '../support/device.ts';
import { wallClock } from '../support/faketime.ts';
import { household } from '../support/household.ts';
import { hubWithClock, serve } from '../support/hub.ts';
import { firstParent, PASSWORD, visitor } from '../support/parent.ts';
import { needPrograms } from '../support/programs.ts';

const YEAR = 365 * DAY;

afterEach(cleanUp);

async function signedIn({ address }) {
  const parent = visitor(address);
  await parent.call('POST', '/api/session', { name: 'Alex', password: PASSWORD });
  return parent;
}

async function lookAndWrite(parent, device, screenshot) {
  const image = await parent.fetch('GET', `/api/devices/${device.id}/screenshots/${screenshot.id}`);
  expect(image.status).toBe(200);
  await parent.request(device.id, { type: 'note', about: screenshot.id, text: 'Nice' });
}

/** The look and the note are on both sides, with one date, which is today's. */
async function expectBothKept(parent, device) {
  const dated = (events) => events.map(({ type, at }) => [type, at]).sort();
  const onHub = await parent.events({ type: 'looked,note' });
  expect(onHub.map(({ type }) => type).sort()).toEqual(['looked', 'note']);
  expect(dated(device.heard)).toEqual(dated(onHub));
  for (const { at } of onHub) expect(Math.abs(at - Date.now())).toBeLessThan(5 * MINUTE);
}

describe.for([
  ['ahead', YEAR],
  ['slow', -YEAR],
])('under faketime, a hub that is a year %s', ([, wrongBy]) => {
  test.for(['from its start', 'while it runs'])('%s loses nothing, and misdates nothing', async (when, context) => {
    needPrograms(context, 'faketime');
    const clock = wallClock();
    const hub = await serve({ through: clock.through });
    const parent = await firstParent(hub);
    const device = await pairedDevice(hub.address, await parent.code());
    const screenshot = device.capture();
    await device.sync();
    const restart = () => hub.stop('SIGKILL').then(hub.start);

    clock.shift(wrongBy);
    if (when === 'from its start') await restart();
    await lookAndWrite(await signedIn(hub), device, screenshot);
    await device.sync();
    const { clockError } = await parent.call('GET', '/api/condition');
    expect(clockError / wrongBy).toBeCloseTo(1);

    // Expiry runs at each start.
    clock.shift(0);
    await restart();
    await device.sync();
    expect(await parent.events({ type: 'screenshot' })).toHaveLength(1);
    await expectBothKept(parent, device);
    expect(await parent.call('GET', '/api/condition')).toMatchObject({ clockError: 0 });
  });
});

test('under faketime, wrong passwords tried a year ahead shut nobody out for that year', async (context) => {
  needPrograms(context, 'faketime');
  const clock = wallClock(YEAR);
  const hub = await serve({ through: clock.through });
  await firstParent(hub);
  const guess = () => visitor(hub.address).fetch('POST', '/api/session', { name: 'Alex', password: 'not this one' });
  await Promise.all(Array.from({ length: 10 }, guess));
  clock.shift(0);
  const refusal = await guess();
  expect(refusal.status).toBe(429);
  expect(Number(refusal.headers.get('retry-after'))).toBeLessThanOrEqual(60);
});

test('a moment a year ahead expires nothing, and what was issued in it lasts no longer than usual', async () => {
  const { hub, parent, device, screenshot } = await household();
  hub.setClock(YEAR);
  await expire(hub.hub);
  await runMinuteJobs(hub.hub, MINUTE);
  const meanwhile = await signedIn(hub);
  const code = await meanwhile.code('Kit');
  const { link } = await meanwhile.call('POST', '/api/invitations');
  await lookAndWrite(meanwhile, device, screenshot);

  hub.setClock(0);
  await undoWrongTime(hub.hub);
  await device.sync();
  await expectBothKept(parent, device);

  hub.advance(16 * MINUTE);
  await expect(claimCode(hub.address, code)).rejects.toMatchObject({ code: 'code_expired' });
  hub.advance(WEEK);
  const joining = { token: new URL(link).searchParams.get('token'), name: 'Sam', password: PASSWORD };
  await expect(visitor(hub.address).call('POST', '/api/join', joining)).rejects.toMatchObject({ code: 'forbidden' });
  await meanwhile.family();
  hub.advance(23 * DAY);
  await expect(meanwhile.family()).rejects.toMatchObject({ code: 'signed_out' });
});

test('a wrong clock that stood long enough to expire the record asks devices for it again', async () => {
  const { hub, device } = await household();
  const { epoch } = await device.sync();
  hub.setClock(YEAR);
  hub.hub.now();
  hub.advance(DAY);
  await expire(hub.hub);
  expect(await (await signedIn(hub)).events({ type: 'screenshot' })).toEqual([]);

  hub.setClock(0);
  await undoWrongTime(hub.hub);
  expect((await device.sync()).epoch).not.toBe(epoch);
});

test('a hub that has always been a year slow dates a look and a note by the device', async () => {
  const hub = await hubWithClock();
  hub.setClock(-YEAR);
  const early = await firstParent(hub);
  const device = await pairedDevice(hub.address, await early.code());
  const screenshot = device.capture();
  await device.sync();
  await lookAndWrite(early, device, screenshot);
  await device.sync();

  hub.setClock(0);
  await device.sync();
  await expire(hub.hub);
  await expectBothKept(await signedIn(hub), device);
});

test('what a device dated a year ahead is kept for the agreed days, and no longer', async () => {
  const { hub, device } = await household();
  const { id } = device.capture(Date.now() + YEAR);
  await device.sync();
  const kept = [];
  for (const days of [0, 29, 2]) {
    hub.advance(days * DAY);
    await expire(hub.hub);
    kept.push((await (await signedIn(hub)).events()).some((event) => event.id === id));
  }
  expect(kept).toEqual([true, true, false]);
});

test('an alert that failed a year ahead is tried again in seconds, and so are those behind it', async (context) => {
  needPrograms(context, 'ntfy');
  const ntfy = await startNtfy();
  afterwards(ntfy.close);
  const { hub, parent, device } = await household();
  await parent.call('POST', '/api/channels', { kind: 'ntfy', server: ntfy.url, topic: 'family' });
  await ntfy.stop();
  device.apply((ledger, at) => childActs(ledger, { type: 'note', about: 'day', text: 'Hello' }, at));
  await device.sync();
  hub.setClock(YEAR);
  await deliverAlerts(hub.hub);
  hub.setClock(0);
  expect((await parent.family()).channels).toMatchObject([{ waiting: 1 }]);

  await ntfy.start();
  device.apply((ledger, at) => childActs(ledger, { type: 'left', why: 'never_agreed' }, at));
  await device.sync();
  hub.advance(MINUTE);
  await expect.poll(async () => (await parent.family()).channels).toMatchObject([{ waiting: 0 }]);
  expect(JSON.stringify(await ntfy.messages('family'))).toContain('didn’t agree');
});

describe('silence', () => {
  async function listening() {
    const { hub, parent } = await household();
    let asleep = 0;
    return {
      hub,
      /** A computer that sleeps has no uptime meanwhile. */
      sleep(span) {
        asleep += span;
        hub.setClock(asleep);
        hub.hub.now();
      },
      async run(span) {
        hub.advance(span);
        await runMinuteJobs(hub.hub, span);
      },
      reports: () => parent.events({ type: 'not_heard' }),
    };
  }

  test('is reported once, on the third day, by a hub that is awake three hours a day', async () => {
    const { sleep, run, reports } = await listening();
    const counts = [];
    for (let day = 1; day <= 5; day++) {
      sleep(21 * HOUR);
      await run(3 * HOUR);
      counts.push((await reports()).length);
    }
    expect(counts).toEqual([0, 0, 1, 1, 1]);
    expect(await reports()).toMatchObject([
      { listened: 9 * HOUR, details: expect.arrayContaining([expect.stringContaining('9 hours')]) },
    ]);
  });

  test('isn’t reported before the device has had time to call a hub that woke', async () => {
    const { sleep, run, reports } = await listening();
    await run(DAY);
    sleep(2.5 * DAY);
    await run(MINUTE);
    expect(await reports()).toEqual([]);
    await run(10 * MINUTE);
    expect(await reports()).toHaveLength(1);
  });

  test('isn’t raised by a clock that is a year ahead for a night', async () => {
    const { hub, run, reports } = await listening();
    hub.setClock(YEAR);
    await run(MINUTE);
    await run(10 * HOUR);
    hub.setClock(0);
    expect(await reports()).toEqual([]);
  });
});
