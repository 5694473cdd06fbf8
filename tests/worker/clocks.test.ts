import { expect, test } from 'vitest';
import { alerts } from '../../src/events/alerts.ts';
import { monitoring } from '../../src/events/status.ts';
import { DAY, HOUR, MINUTE } from '../../src/time/time.ts';
import { describe } from '../../src/wording/events.ts';
import { LINKS, pairedWorker } from '../unit/worker/harness.ts';

const YEAR = 370 * DAY;
const note = (text) => ({ type: 'note', about: 'anything', text });
const textsOf = async (worker) => (await worker.events('note')).map(({ text }) => text).sort();
const lampOf = async (worker) => monitoring(await worker.status(), Date.now());

async function tickWith(worker, whose, ahead) {
  worker.setClock(whose, ahead);
  await worker.ring('tick');
}

test('when the browser rings no alarm after the clock is set back, ticks and captures go on', async () => {
  const worker = await pairedWorker();
  worker.setClock('device', -2 * HOUR);
  await worker.wait(3 * MINUTE);
  expect(await worker.parent.events({ type: 'clock_changed' })).toMatchObject([{ shift: -2 * HOUR }]);
  expect(await worker.parent.events({ type: 'screenshot' })).not.toEqual([]);
  expect(Date.now() - (await worker.state()).ranAt).toBeLessThan(1.5 * MINUTE);
});

test('a worker that was stopped meanwhile isn’t started by a page, and records the gap when it is asked to check', async () => {
  const worker = await pairedWorker();
  worker.setClock('device', -2 * HOUR);
  const before = [await worker.state(), [...worker.requests]];
  await worker.restart();
  await worker.browser.tabs.onUpdated.fire(1, { status: 'complete' }, { url: 'https://988lifeline.org/' });
  await worker.wait(5 * MINUTE);
  expect([await worker.state(), worker.requests]).toEqual(before);

  await worker.command({ type: 'check_now' });
  await worker.wait(3 * MINUTE);
  expect(await worker.parent.events({ type: 'clock_changed' })).toMatchObject([{ unseen: true }]);
  expect(await worker.parent.events({ type: 'screenshot' })).not.toEqual([]);
});

test.each([
  [200 * DAY, 0, false],
  [200 * DAY, 0, true],
  [0, -2 * HOUR, false],
  [-200 * DAY, 0, false],
])('a pause and a quiet begun %d ms ahead last as long at %d (restarted: %s)', async (first, then, restarted) => {
  const worker = await pairedWorker();
  await tickWith(worker, 'device', first);
  await worker.act({ type: 'paused', minutes: 15 });
  await worker.act({ type: 'quiet_requested', notice: 'any', lasting: 'hour' });
  await worker.request({ type: 'quiet_requested', notice: 'any', lasting: 'day' });
  await worker.ring('tick');

  if (restarted) await worker.restart();
  await tickWith(worker, 'device', then);

  const { pausedUntil, quiet } = await worker.status();
  const minutesLeft = [pausedUntil, quiet.child.until, quiet.parent.until].map((at) => (at - Date.now()) / MINUTE);
  expect(minutesLeft.map(Math.round)).toEqual([15, 60, 24 * 60]);
});

test.each([-2 * HOUR, 200 * DAY])('the hourly limit on alerts survives a jump of %d ms and back', async (jump) => {
  const worker = await pairedWorker();
  for (const ahead of [0, jump, 0]) {
    worker.setClock('device', ahead);
    await worker.setProxy('fixed_servers');
    await worker.setProxy('direct');
  }
  worker.sleep(HOUR);
  await worker.setProxy('fixed_servers');
  const notices = (await worker.events('vpn_detected')).sort((a, b) => a.seq - b.seq);
  expect(notices.map(({ alerted }) => alerted.length)).toEqual([2, 0, 0, 2]);
});

test('a clock a year ahead doesn’t end the agreement: it waits for the hub, and goes on when that disputes it', async () => {
  const worker = await pairedWorker();
  worker.link = LINKS.down;
  await tickWith(worker, 'device', YEAR);
  expect([await lampOf(worker), await worker.capture()]).toEqual(['date_in_doubt', undefined]);

  worker.link = LINKS.up;
  await worker.ring('tick');
  await worker.liveFor(2);
  expect(await worker.capture()).toBeDefined();
  await tickWith(worker, 'device', 0);
  expect([await lampOf(worker), await worker.events('agreement_ended')]).toEqual(['on', []]);
});

test('an agreement does end after a year on the shelf, and a slow hub can’t prolong it', async () => {
  const worker = await pairedWorker();
  worker.setClock('hub', -2 * YEAR);
  worker.sleep(YEAR);
  await worker.ring('tick');
  expect(await worker.capture()).toBeUndefined();
  await worker.liveFor(1);
  expect([await lampOf(worker), await worker.events('agreement_ended')]).toMatchObject(['ended', [{}]]);
});

test('an end that a wrong clock did bring about is taken back in the record', async () => {
  const worker = await pairedWorker();
  worker.link = LINKS.down;
  await tickWith(worker, 'device', YEAR);
  await worker.liveFor(1);
  await tickWith(worker, 'device', 0);
  expect([await lampOf(worker), await worker.events('clock_changed')]).toMatchObject(['on', [{ undidEnd: true }]]);
});

test.each([
  ['device', 200 * DAY, 'put right'],
  ['device', 200 * DAY, 'left wrong'],
  ['device', -YEAR, 'put right'],
  ['device', -YEAR, 'left wrong'],
  ['hub', 20 * DAY, 'put right'],
  ['hub', -YEAR, 'put right'],
  ['hub', -YEAR, 'left wrong'],
])('with the %s %d ms ahead and then %s, entries last the agreed days and no more', async (whose, ahead, then) => {
  const worker = await pairedWorker();
  await worker.request({ type: 'proposal', changes: { keepDays: 2 } });
  await worker.act(note('Before'));
  await tickWith(worker, whose, ahead);
  await worker.act(note('Robin’s'));
  await worker.request(note('Alex’s'));
  await worker.ring('tick');
  if (then === 'put right') await tickWith(worker, whose, 0);

  await worker.liveFor(1);
  expect(await textsOf(worker)).toEqual(['Alex’s', 'Before', 'Robin’s']);
  await worker.liveFor(1);
  expect(await textsOf(worker)).toEqual([]);
});

test.each([
  [50 * MINUTE, false],
  [3 * HOUR, true],
])('a switch-off of %d ms is recorded with its ends, and alerts parents: %s', async (span, isAlert) => {
  const worker = await pairedWorker();
  await worker.ring('tick');
  worker.sleep(span);
  await worker.restart('onEnabled');
  const [event] = await worker.parent.events({ type: 'switched_off' });
  expect([event.at - event.since, alerts(event, 'parent')]).toEqual([span, isAlert]);
  expect(describe(event).details).toEqual([expect.stringMatching(/^From 12:00 on .* to 1[25]:[05]0 on /)]);
});
