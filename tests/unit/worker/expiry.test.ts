import { expect, test } from 'vitest';
import { expire } from '../../../src/hub/jobs/expiry.ts';
import { DAY, HOUR, MINUTE } from '../../../src/time/time.ts';
import { LINKS, pairedWorker } from './harness.ts';

const idsIn = async (worker, store) => (await worker.store(store)).map(({ id }) => id);

/** A tick each day, as on a computer that is in use. */
async function keeping(keepDays) {
  const worker = await pairedWorker();
  await worker.request({ type: 'proposal', changes: { keepDays } });
  await worker.ring('tick');
  return worker;
}

test('a screenshot and its image go after the agreed days, and no sooner', async () => {
  const worker = await keeping(2);
  const old = await worker.capture();
  await worker.liveFor(1);
  const newer = await worker.capture();
  expect(await idsIn(worker, 'images')).toContain(old.id);
  await worker.liveFor(1);
  expect([await worker.events('screenshot'), await idsIn(worker, 'images')]).toEqual([[newer], [newer.id]]);
  expect(await worker.events('images_dropped')).toEqual([]);
});

test('a notice that the hub has yet to get outlasts the agreed days, and an unsent screenshot does not', async () => {
  const worker = await keeping(1);
  worker.link = LINKS.down;
  await worker.capture();
  await worker.setProxy('fixed_servers');
  const [notice] = await worker.events('vpn_detected');
  await worker.liveFor(2);
  expect([await worker.events('screenshot'), await idsIn(worker, 'images')]).toEqual([[], []]);
  expect(await idsIn(worker, 'outbox')).toContain(notice.id);
  expect(await idsIn(worker, 'events')).toContain(notice.id);
});

test.each(['up', 'down'])('a clock set 300 days forward erases nothing, with the link %s', async (link) => {
  const worker = await pairedWorker();
  const { id } = await worker.capture();
  await worker.ring('tick');
  worker.link = LINKS[link];
  worker.setClock('device', 300 * DAY);
  await worker.ring('tick');
  worker.sleep(2 * HOUR);
  await worker.ring('tick');
  expect(await idsIn(worker, 'images')).toEqual([id]);
});

test('after leaving the record stays for the child to read, until it expires and nothing is left', async () => {
  const worker = await keeping(2);
  await worker.capture();
  await worker.act({ type: 'left', why: 'chose_to' });
  await worker.liveFor(1);
  expect(await worker.events('screenshot')).toHaveLength(1);
  await worker.liveFor(2);
  expect([await worker.events(), await worker.store('images'), await worker.status()]).toEqual([[], [], undefined]);
});

test('what a slow clock stamped, and was sent only once it was put right, lasts the agreed days on the hub too', async () => {
  const worker = await keeping(2);
  const pausesOnHub = () => expire(worker.hub.hub).then(() => worker.parent.events({ type: 'paused' }));
  worker.link = LINKS.down;
  worker.setClock('device', -400 * DAY);
  for (let ticks = 0; ticks < 2; ticks++) {
    await worker.ring('tick');
    worker.sleep(MINUTE);
  }
  await worker.act({ type: 'paused', minutes: 15 });
  worker.setClock('device', 0);
  worker.link = LINKS.up;
  await worker.ring('tick');
  await worker.liveFor(1);
  expect(await pausesOnHub()).toHaveLength(1);
  expect(await worker.parent.events({ type: 'uptime' })).toHaveLength((await worker.events('uptime')).length);
  await worker.liveFor(1);
  expect([await pausesOnHub(), await worker.events('paused')]).toEqual([[], []]);
});
