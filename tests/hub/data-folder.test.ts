import { randomBytes } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { childActs } from '../../src/events/rules.ts';
import { DAY } from '../../src/time/time.ts';
import { scratchFolder } from '../support/cleanup.ts';
import { contentsOf, editDatabase, expectOneLine, holdsBytes, NEWER_MIGRATION } from '../support/data-folder.ts';
import { pairedDevice, WEBP } from '../support/device.ts';
import { porchlight, serve } from '../support/hub.ts';
import { hubClock } from '../support/hub-clock.ts';
import { firstParent } from '../support/parent.ts';
import { freePort } from '../support/ports.ts';

/** Large enough to spill over several of the database's pages. */
function largeImage() {
  const image = Buffer.concat([WEBP, randomBytes(50_000)]);
  image.writeUInt32LE(image.length - 8, 4);
  return image;
}

/** Sends a note and a screenshot, and returns pieces of both as they lie on the hub's disk. */
async function leaveTraces(hub, device, text, at = Date.now()) {
  device.apply((ledger) => childActs(ledger, { type: 'note', about: 'day', text }, at));
  const { id } = device.capture(at, largeImage());
  await device.sync();
  const copy = join(scratchFolder(), 'copy');
  editDatabase(join(hub.data, 'hub.sqlite'), `vacuum into '${copy}'`);
  const [row] = new Libsql(copy).prepare('select bytes from images join events on event = n where id = ?').all(id);
  const stored = Buffer.from(row.bytes);
  return [text, id, stored.subarray(0, 16), stored.subarray(-16)];
}

const found = (hub, traces) => traces.map((trace) => holdsBytes(hub.data, trace));
const [ALL, NONE] = [Array(4).fill(true), Array(4).fill(false)];

test('what expires leaves no byte in the data folder', async () => {
  const clock = hubClock();
  const hub = await serve({ through: clock.through });
  const device = await pairedDevice(hub.address, await (await firstParent(hub)).code());
  const old = await leaveTraces(hub, device, 'An old note', Date.now() - 29 * DAY);
  const recent = await leaveTraces(hub, device, 'A recent note');
  expect(found(hub, old)).toEqual(ALL);

  await hub.stop('SIGKILL');
  clock.shift(2 * DAY);
  await hub.start();

  await expect.poll(() => found(hub, old)).toEqual(NONE);
  expect(found(hub, recent)).toEqual(ALL);
});

test('deleting a child leaves no byte of theirs in the data folder, and keeps a sibling’s', async () => {
  const hub = await serve();
  const parent = await firstParent(hub);
  const robins = await leaveTraces(hub, await pairedDevice(hub.address, await parent.code('Robin')), 'The first note');
  const kits = await leaveTraces(hub, await pairedDevice(hub.address, await parent.code('Kit')), 'The second note');
  expect(found(hub, robins)).toEqual(ALL);

  const { id } = (await parent.family()).children.find(({ name }) => name === 'Robin');
  await parent.call('DELETE', `/api/children/${id}`);

  expect(found(hub, robins)).toEqual(NONE);
  expect(found(hub, ['Robin', 'robin'])).toEqual([false, false]);
  expect(found(hub, kits)).toEqual(ALL);
});

const FAULTS = {
  'saved by a newer Porchlight': (data) => editDatabase(join(data, 'hub.sqlite'), NEWER_MIGRATION),
  'hub.key is missing or damaged': (data) => rmSync(join(data, 'hub.key')),
  'Check the disk, or restore a backup': (data) =>
    writeFileSync(join(data, 'hub.sqlite'), 'not a database '.repeat(99)),
};

test.for(Object.keys(FAULTS))('every command says “%s” and leaves the folder as it was', async (cause) => {
  const hub = await serve();
  await firstParent(hub);
  await hub.stop();
  FAULTS[cause](hub.data);
  const before = contentsOf(hub.data);

  const serving = ['serve', '--host', '127.0.0.1', '--port', String(await freePort())];
  for (const command of [serving, ['backup', join(scratchFolder(), 'file')], ['reset-password']]) {
    expectOneLine(porchlight([...command, '--data', hub.data], { timeout: 60_000 }), cause);
    expect(contentsOf(hub.data)).toEqual(before);
  }
});
