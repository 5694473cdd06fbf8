import { expect, test } from 'vitest';
import { expire } from '../../src/hub/jobs/expiry.ts';
import { DAY, HOUR, MINUTE } from '../../src/time/time.ts';
import { LINKS, pairedWorker } from '../unit/worker/harness.ts';

const KEEP_DAYS = 10;
const ERRORS = [400, 200, -400];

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
    const worker = await pairedWorker();
    await worker.request({ type: 'proposal', changes: { keepDays: KEEP_DAYS } });
    await worker.ring('tick');
    async function notesAfter(days) {
      await worker.liveFor(days);
      await expire(worker.hub.hub);
      return [(await worker.events('note')).length, (await worker.parent.events({ type: 'note' })).length];
    }
    for (const days of [first, second]) await slip(worker, days, way);

    expect(await notesAfter(KEEP_DAYS - 4)).toEqual([2, 2]);
    expect(await notesAfter(6)).toEqual([0, 0]);
  },
);
