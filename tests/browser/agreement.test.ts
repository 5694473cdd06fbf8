import { afterEach, beforeEach, expect, test } from 'vitest';
import { SECOND } from '../../src/time/time.ts';
import { cleanUp } from '../support/cleanup.ts';
import { pairedFamily } from '../support/family.ts';
import { fill, press, pressRequest, sees, stopsSeeing } from '../support/page.ts';

let family;
let dashboard;

beforeEach(async () => {
  family = await pairedFamily();
  dashboard = await family.dashboard();
  await press(dashboard, 'Agreement');
});
afterEach(cleanUp);

async function propose(page, fields, ...choices) {
  await press(page, 'Propose a change');
  for (const [label, value] of Object.entries(fields)) await fill(page, label, value);
  for (const choice of choices) await press(page, choice);
  await press(page, 'Send the proposal');
}

async function proposeAndSend(page, ...changes) {
  await propose(page, ...changes);
  await stopsSeeing(page, 'Send the proposal');
}

async function captures(address) {
  await family.visit(address);
  return family.capture();
}

test('a parent’s narrowing applies before the next screenshot, with private sites as people paste them', async () => {
  await press(dashboard, 'Propose a change');
  const defaults = await dashboard.$eval('textarea', ({ value }) => value);
  await fill(dashboard, 'Private sites', `${defaults}\nHTTPS://WWW.Diary.Example/page?x=1, bücher.example, diary`);
  await press(dashboard, 'Send the proposal');
  await sees(dashboard, '“diary” isn’t a site’s name');
  await fill(
    dashboard,
    'Private sites',
    (await dashboard.$eval('textarea', ({ value }) => value)).replace(/, diary$/, ''),
  );
  await pressRequest(dashboard, 'Send the proposal');

  expect([
    await captures('my.diary.example/'),
    await captures('bücher.example/'),
    await captures('other.example/'),
  ]).toEqual([false, false, true]);
  await sees(family.journal, 'Made private: diary.example');
  expect((await family.child.status()).proposals).toEqual([]);

  await proposeAndSend(dashboard, { 'Mon to': 0 }, 'Make every day like Monday');
  expect(await captures('other.example/')).toBe(false);
  for (const page of [family.journal, dashboard]) await sees(page, 'Monitoring is off outside the agreed hours');
});

test('widening shows the child a sample, and waits for their yes', async () => {
  const { journal, child } = family;
  await proposeAndSend(
    dashboard,
    { 'Days to keep the record': 7 },
    'Readable, with the site’s name and the page’s title',
  );
  await captures('example.org/');
  await sees(journal, 'Alex proposes a change');
  await sees(dashboard, 'Waiting for Robin to answer');
  expect(await journal.$eval('.asking canvas', ({ width }) => width)).toBe(1280);
  expect((await child.status()).terms).toMatchObject({ keepDays: 7, detail: 'blurred' });
  await sees(await child.popup(), 'A parent has asked you something');

  await press(journal, 'Yes, change it');
  await sees(dashboard, 'Readable, with the site’s name and the page’s title\n');
  await stopsSeeing(dashboard, 'proposes a change');
  await captures('example.org/');
  expect((await child.events('screenshot')).map(({ detail, title }) => [detail, title])).toEqual([
    ['blurred', undefined],
    ['readable', 'How lighthouses work'],
  ]);
});

test('the child proposes, and a parent answers', async () => {
  const { journal, child } = family;
  await press(journal, 'Agreement');
  for (const [answer, interval] of [
    ['No, keep it as it is', 5],
    ['Yes, change it', 20],
  ]) {
    await proposeAndSend(journal, { 'Minutes between screenshots': 20 });
    await sees(dashboard, 'Screenshots: About every 20 minutes (was: About every 5 minutes)');
    await pressRequest(dashboard, answer);
    await child.ring('tick');
    await stopsSeeing(dashboard, 'Robin proposes a change');
    expect((await child.status()).terms.intervalMinutes).toBe(interval);
  }
  await propose(journal, { 'End date': '2020-01-01' });
  await sees(journal, 'The end date has passed');
});

test('at the end date monitoring stops on both sides, until both renew', async () => {
  const { journal, child } = family;
  await family.parent.request(family.deviceId, { type: 'proposal', changes: { endsAt: Date.now() + 3 * SECOND } });
  await expect.poll(() => child.ring('tick').then(() => child.events('agreement_ended'))).toHaveLength(1);
  for (const page of [journal, dashboard]) await sees(page, 'Monitoring is off until the agreement is renewed');
  expect([await captures('example.org/'), await child.badge()]).toEqual([false, 'OFF']);

  const [ended] = await child.events('agreement_ended');
  await family.parent.request(family.deviceId, { type: 'note', about: ended.id, text: 'Shall we go on?' });
  await sees(dashboard, '1 request on the way');
  await sees(dashboard, 'Propose another year');

  await press(journal, 'Propose another year');
  await sees(dashboard, 'Robin proposes a change');
  expect(await captures('example.org/')).toBe(false);
  await pressRequest(dashboard, 'Yes, change it');
  await child.ring('tick');
  await sees(dashboard, 'Monitoring is on');
  expect(await captures('example.org/')).toBe(true);
});
