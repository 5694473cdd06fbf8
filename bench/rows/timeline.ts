import assert from 'node:assert/strict';
import Libsql from 'libsql';
import { EPISODE_TYPES } from '../../src/events/episodes.ts';
import { withStatus } from '../../src/events/ledger.ts';
import { databaseFile } from '../../src/hub/store/open.ts';
import { WEEK } from '../../src/time/time.ts';
import { serve } from '../../tests/support/hub.ts';
import { firstParent, PASSWORD } from '../../tests/support/parent.ts';
import { pairDevices } from '../support/devices.ts';
import { atMostTimes, inTurns, megabytes, milliseconds } from '../support/figures.ts';
import { peakMemory } from '../support/processes.ts';
import { EVENT_GAP, recordOf } from '../support/record.ts';

const DEVICES = 10;
const TURNS = { warmUps: 5, rounds: 31 };
const MOST_MEMORY = 200_000_000;

/** Gives every device the same record, with their rows mixed as they would have arrived, and leaves a digest due. */
function fillDatabase(folder, events) {
  const sqlite = new Libsql(databaseFile(folder));
  sqlite.exec('pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -500000');
  const insert = sqlite.prepare(`
    insert into events (device_id, id, type, at, body)
    select devices.id, value ->> 'id', value ->> 'type', value ->> 'at', value from json_each(?) cross join devices`);
  insert.run([JSON.stringify(events)]);
  sqlite.exec(`update devices set digest_week = '2000-01-02'`);
  sqlite.close();
}

async function hubWith(count, now) {
  const hub = await serve();
  const parent = await firstParent(hub);
  const devices = await pairDevices(hub, parent, DEVICES);
  for (const device of devices) {
    device.apply((ledger) => withStatus(ledger, { terms: { ...ledger.status.terms, keepDays: 365 } }));
    await device.sync();
  }
  await hub.stop();
  fillDatabase(hub.data, recordOf(count / DEVICES, now));
  await hub.start();
  await parent.call('POST', '/api/session', { name: 'Alex', password: PASSWORD });
  return { hub, parent, deviceId: devices[0].id };
}

/** The dashboard's requests for a device's page. It shows a day, and loads that day's week. */
async function openTimeline({ parent, deviceId }, to) {
  const from = to - WEEK;
  const latest = (query) => parent.call('GET', `/api/events?${new URLSearchParams({ deviceId, limit: 1, ...query })}`);
  await parent.family();
  const [week] = await Promise.all([
    parent.events({ deviceId, from, to }),
    latest({ type: EPISODE_TYPES, to: from }),
    latest({ type: 'screenshot' }),
    parent.events({ deviceId, type: 'note', from: to }),
  ]);
  assert(week.length >= WEEK / EVENT_GAP, 'Part of the week is missing');
}

const timed = (work) => async (side) => {
  const start = performance.now();
  await work(side);
  return performance.now() - start;
};

export async function timeline() {
  const now = Date.now();
  const hubs = { product: await hubWith(1_000_000, now), baseline: await hubWith(100_000, now) };
  const loads = {
    'A day’s timeline': (side) => openTimeline(side, now),
    '`GET /api/events`': ({ parent }) => parent.call('GET', '/api/events'),
  };

  const results = [];
  for (const [name, load] of Object.entries(loads)) {
    const times = await inTurns(TURNS, hubs, timed(load));
    results.push(
      atMostTimes(1.5, { what: `${name}, 1,000,000 events`, against: '100,000 events', unit: milliseconds, ...times }),
    );
  }
  const peak = peakMemory(hubs.product.hub.process.pid);
  return [
    ...results,
    {
      what: 'Hub’s peak memory, 1,000,000 events',
      figure: megabytes(peak),
      baseline: `${megabytes(peakMemory(hubs.baseline.hub.process.pid))}, 100,000 events`,
      target: 'under 200 MB',
      met: peak < MOST_MEMORY,
    },
  ];
}
