import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/time/time.ts';
import { profileIn } from '../support/browser.ts';
import { cleanUp, scratchFolder } from '../support/cleanup.ts';
import { writeNote } from '../support/commands.ts';
import { WEBP } from '../support/device.ts';
import { seed } from '../support/device-store.ts';
import { wallClock } from '../support/faketime.ts';
import { pairedFamily } from '../support/family.ts';
import { serve } from '../support/hub.ts';
import { agreeToReadable, imageDigests, SPECKLED } from '../support/large-images.ts';
import { press, sees } from '../support/page.ts';
import { needSmallDisks, smallDisk } from '../support/small-disk.ts';

afterEach(cleanUp);

const ids = (rows) => rows.map(({ id }) => id).sort();
const textsOf = (notes) => notes.map(({ text }) => text);

test('a month offline stays within 500 MB: the oldest images go, both sides are told, and notices stay', async () => {
  const { hub, parent, child, journal, deviceId, visit, capture, dashboard } = await pairedFamily();
  await hub.stop();
  const month = Array.from({ length: 50 }, (_, index) => {
    const at = Date.now() - index * 13 * HOUR;
    const screenshot = { type: 'screenshot', detail: 'blurred', site: 'example.org', bytes: WEBP.length };
    return [
      { id: `image-${index}`, at, message: 'Screenshot of example.org', ...screenshot, size: 10_000_000 },
      { id: `notice-${index}`, at, message: 'The pause ended', type: 'pause_ended' },
    ];
  }).reverse();
  await seed(child, month.flat(), WEBP);
  await child.ring('tick');
  expect(await child.store('images'), 'nothing goes at the limit itself').toHaveLength(50);

  await visit('example.org');
  expect(await capture()).toBe(true);

  const kept = await child.store('images');
  const oldest = month.slice(0, 6).map(([{ id }]) => id);
  expect(kept.reduce((sum, { size }) => sum + size, 0)).toBeLessThanOrEqual(450_000_000);
  expect(ids(await child.events('screenshot')).filter((id) => !ids(kept).includes(id))).toEqual(oldest.toSorted());
  expect(await child.events('images_dropped')).toMatchObject([{ count: 6, unsent: 6 }]);

  await hub.start();
  await child.ring('tick');
  expect(ids(await parent.events())).toEqual(ids(await child.events()));
  expect(await parent.events({ type: 'pause_ended' })).toHaveLength(50);
  const statusOf = async (id) => (await parent.fetch('GET', `/api/devices/${deviceId}/screenshots/${id}`)).status;
  expect([await statusOf(oldest.at(-1)), await statusOf(month[6][0].id)]).toEqual([404, 200]);
  for (const page of [journal, await dashboard()]) {
    await sees(page, 'The device made space by deleting its 6 oldest images');
    await sees(page, '6 of them had yet to reach the hub');
  }
});

test('an image that is no longer there shows as such on both sides', async () => {
  const { child, journal, dashboard } = await pairedFamily();
  const screenshot = { type: 'screenshot', detail: 'blurred', site: 'example.org', bytes: 1 };
  await seed(child, [{ id: 'bare', message: 'Screenshot of example.org', ...screenshot }]);
  await child.ring('tick');

  await sees(await child.popup(), 'The image wasn’t kept');
  for (const page of [journal, await dashboard()]) {
    await press(page, 'Show 1 screenshot');
    await sees(page, 'The image wasn’t kept');
  }
});

test('on a disk that is nearly full images make way, and on a full one nothing stored is lost', async (context) => {
  needSmallDisks(context);
  const home = scratchFolder();
  const disk = await smallDisk(join(profileIn(home), 'Default/IndexedDB'), 16);
  const family = await pairedFamily({ home, through: disk.enter });
  const { parent, child, journal } = family;
  await agreeToReadable(family);
  await family.visit('example.org', SPECKLED);
  for (let taken = 0; taken < 4; taken++) expect(await family.capture()).toBe(true);

  disk.fill(60_000);
  await family.capture();
  disk.free();
  await child.ring('tick');
  const [{ count }] = await parent.events({ type: 'images_dropped' });
  expect(count).toBeOneOf([2, 3]);
  expect((await imageDigests(child)).size).toBe((await child.events('screenshot')).length - count);

  await writeNote(journal, 'Before');
  disk.fill();
  const write = () =>
    writeNote(journal, 'Meanwhile').then(
      () => 'Written',
      ({ message }) => message,
    );
  const said = new Set();
  // The write that fails aborts whatever is being read at that moment.
  for (let round = 0; round < 8; round++)
    said.add((await Promise.all([write(), child.ring('tick'), child.ring('capture')]))[0]);
  said.delete('Written');
  expect([...said]).toEqual([expect.stringContaining('This computer’s disk is full')]);
  expect(await child.badge()).toBe('OFF');
  await sees(await child.popup(), 'This computer’s disk is full');
  disk.free();
  await writeNote(journal, 'After');

  await child.ring('tick');
  expect(ids(await parent.events())).toEqual(ids(await child.events()));
  await journal.bringToFront();
  await sees(journal, 'The device’s disk was full, and nothing could be recorded');
  expect(await child.badge()).toBe('ON');
  expect(textsOf(await child.events('note')).filter((text) => text !== 'Meanwhile')).toEqual(['Before', 'After']);
});

async function familyWithRecord() {
  const clock = wallClock();
  const family = await pairedFamily({ startHub: () => serve({ through: clock.through }) });
  await family.visit('example.org');
  expect(await family.capture()).toBe(true);
  await writeNote(family.journal, 'Delivered');
  await family.child.ring('tick');
  async function later(span) {
    await family.child.advance(span);
    await family.child.ring('tick');
  }
  return { ...family, clock, later };
}

test('expiry deletes entries and images on the device, but not one that only looks old', async () => {
  const { child, journal, clock, later } = await familyWithRecord();
  clock.shift(29 * DAY);
  await later(29 * DAY);
  expect(await child.store('images')).toHaveLength(1);
  await writeNote(journal, 'Recent');
  await child.advance(-365 * DAY);
  await writeNote(journal, 'Written with the clock set back');
  await child.advance(365 * DAY);

  clock.shift(31 * DAY);
  await later(2 * DAY);

  expect(textsOf(await child.events('note'))).toEqual(['Written with the clock set back', 'Recent']);
  expect([await child.events('agreed'), await child.events('screenshot'), await child.store('images')].flat()).toEqual(
    [],
  );
  expect(await child.state()).toMatchObject({ imageCount: 0, imageBytes: 0 });
  expect(await child.events('images_dropped')).toEqual([]);
});

test('a clock set forward doesn’t wipe the record, whether or not the hub can say so', async () => {
  const { hub, child, journal, later } = await familyWithRecord();
  const record = ids(await child.events());

  await later(90 * DAY);
  expect(await child.events('coverage_changed')).toMatchObject([{ gap: 'clock', open: true }]);
  await later(-90 * DAY);
  await hub.stop();
  await writeNote(journal, 'Undelivered');
  await later(200 * DAY);
  await later(23 * HOUR);
  expect(ids(await child.events())).toEqual(expect.arrayContaining(record));
  expect(await child.store('images')).toHaveLength(1);

  // After a day the new time is believed, since the computer may really have been shut for that long.
  await later(2 * HOUR);
  expect(await child.store('images')).toEqual([]);
  expect(textsOf(await child.events('note'))).toEqual(['Undelivered']);
});
