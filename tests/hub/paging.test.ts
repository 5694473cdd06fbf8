import { beforeAll, expect, test } from 'vitest';
import { record } from '../../src/events/ledger.ts';
import { listEvents } from '../../src/hub/record/reading.ts';
import { pairedDevice } from '../support/device.ts';
import { hubWithClock } from '../support/hub.ts';
import { firstParent } from '../support/parent.ts';

const START = Date.now() - 1000;
let running;
let parent;
const sent = [];

beforeAll(async () => {
  running = await hubWithClock();
  parent = await firstParent(running);
  for (const name of ['Robin', 'Kit']) {
    const device = await pairedDevice(running.address, await parent.code(name));
    for (const at of [START + 2, START, START + 1, START + 1]) {
      sent.push(
        device.capture(at),
        device.apply((ledger) => record(ledger, { type: 'pause_ended' }, at)),
      );
    }
    await device.sync();
  }
});

test.each([1, 3, 100])('pages of %i merge devices and types, newest first, with each event once', async (limit) => {
  const listed = await parent.events({ type: 'screenshot,pause_ended,screenshot', from: START, to: START + 2, limit });
  const expected = sent.filter(({ at }) => at < START + 2).sort((a, b) => a.at - b.at);
  expect(listed.map(({ id }) => id)).toEqual(expected.map(({ id }) => id).reverse());
});

test.each([
  [{}, 'events_by_time'],
  [{ from: START, to: START + 2, cursor: `${START}.5` }, 'events_by_time'],
  [{ type: 'vpn_detected,vpn_ended', to: START }, 'events_by_type'],
  [{ type: 'note', from: START, to: START + 2, cursor: `${START}.5` }, 'events_by_type'],
])('the query %j reads %s in order, and never sorts the record', async (query, index) => {
  const { db } = running.hub;
  const queries = [];
  const watched = db.withPlugin({
    transformQuery({ node, queryId }) {
      queries.push(db.getExecutor().compileQuery(node, queryId));
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  await listEvents(watched, (await parent.family()).parents[0].id, query);
  const last = queries.at(-1);
  const { rows } = await db.executeQuery({ ...last, sql: `explain query plan ${last.sql}` });
  expect(rows.map(({ detail }) => detail)).toEqual([expect.stringContaining(index)]);
});
