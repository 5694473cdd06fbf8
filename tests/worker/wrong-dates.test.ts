import { expect, test } from 'vitest';
import { expire } from '../../src/hub/jobs/expiry.ts';
import { DAY, HOUR, MINUTE } from '../../src/time/time.ts';
import { LINKS, pairedWorker } from '../unit/worker/harness.ts';

const KEEP_DAYS = 10;
const ERRORS = [400, 200, -400];

async function family() {
  const worker = await pairedWorker();
  await worker.request({ type: 'proposal', changes: { keepDays: KEEP_DAYS } });
  await worker.ring('tick');
  return worker;
}

/** How many the device has, and how many the hub. */
async function notesAfter(worker, days) {
  await worker.liveFor(days);
  await expire(worker.hub.hub);
  return [(await worker.events('note')).length, (await worker.parent.events({ type: 'note' })).length];
}

/** Writes a note under a wrong clock. A sleep hides by how much the clock was then put right. */
async function slip(worker, days, { link, sleeps }) {
  worker.link = LINKS[link];
  worker.setClock('device', days * DAY);
  await worker.act({ type: 'note', about: 'anything', text: `Written ${days} days out` });
  worker.sleep(sleeps ? DAY + HOUR : MINUTE);
  worker.setClock('device', 0);
  await worker.ring('tick');
  worker.link = LINKS.up;
  await worker.ring('tick');
}

const SLIPS = ERRORS.flatMap((first) => ERRORS.map((second) => [first, second]));
const WAYS = ['up', 'down'].flatMap((link) => [true, false].map((sleeps) => ({ link, sleeps })));

test.each(SLIPS.flatMap((slips) => WAYS.map((way) => [...slips, way])))(
  'entries made %d and then %d days out last the agreed days on both sides, with %o',
  async (first, second, way) => {
    const worker = await family();
    for (const days of [first, second]) await slip(worker, days, way);

    expect(await notesAfter(worker, KEEP_DAYS - 4)).toEqual([2, 2]);
    expect(await notesAfter(worker, 6)).toEqual([0, 0]);
  },
);

test.each([20, 200, 400])('a slow device is put right while the hub is %d days fast', async (days) => {
  const worker = await family();
  await worker.act({ type: 'note', about: 'anything', text: 'Written on time' });
  worker.setClock('hub', days * DAY);
  worker.setClock('device', -400 * DAY);
  await worker.act({ type: 'note', about: 'anything', text: 'Written too early' });
  await worker.ring('tick');
  worker.setClock('device', 0);
  await worker.ring('tick');
  worker.setClock('hub', 0);
  await worker.ring('tick');

  expect(await notesAfter(worker, KEEP_DAYS - 2)).toEqual([2, 2]);
  expect(await notesAfter(worker, 4)).toEqual([0, 0]);
});

test.each([2, 20, 400])('a clock that was once fast deletes nothing when it is then %d days slow', async (days) => {
  const worker = await family();
  await worker.act({ type: 'note', about: 'anything', text: 'Written on time' });
  await slip(worker, 400, { link: 'up' });
  worker.setClock('device', -days * DAY);
  await worker.restart('onStartup');
  worker.sleep(2 * HOUR);
  await worker.ring('tick');

  expect(await worker.events('note')).toHaveLength(2);
  worker.setClock('device', 0);
  expect(await notesAfter(worker, KEEP_DAYS - 2)).toEqual([2, 2]);
  expect(await notesAfter(worker, 4)).toEqual([0, 0]);
});
