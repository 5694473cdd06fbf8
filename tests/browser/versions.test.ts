import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { profileIn } from '../support/browser.ts';
import { childsBrowser, EXTENSION } from '../support/child.ts';
import { cleanUp, scratchFolder } from '../support/cleanup.ts';
import { writeNote } from '../support/commands.ts';
import { editDatabase } from '../support/data-folder.ts';
import { dumpStore, loadStore, seed } from '../support/device-store.ts';
import { pairedFamily } from '../support/family.ts';
import { sees } from '../support/page.ts';

afterEach(cleanUp);

const ids = (rows) => rows.map(({ id }) => id).sort();

function edit(file, change) {
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

test('each end keeps and shows a type of event that it doesn’t know', async () => {
  const { hub, parent, child, journal, deviceId, dashboard } = await pairedFamily();
  const fromDevice = { id: 'device-news', type: 'homework_time', subject: 'maths', message: 'Homework time began' };
  const fromHub = {
    id: 'hub-news',
    type: 'hub_moved',
    origin: 'hub',
    seq: 1,
    at: Date.now(),
    room: 'hall',
    message: 'The hub moved',
  };
  await seed(child, [fromDevice]);
  editDatabase(
    join(hub.data, 'hub.sqlite'),
    `pragma busy_timeout = 5000; begin immediate;
     insert into events (device_id, id, type, at, body)
       values ('${deviceId}', '${fromHub.id}', '${fromHub.type}', ${fromHub.at}, '${JSON.stringify(fromHub)}');
     insert into undelivered (event, device_id) values (last_insert_rowid(), '${deviceId}'); commit`,
  );

  await child.ring('tick');

  expect(await child.events('hub_moved')).toEqual([fromHub]);
  expect(await parent.events({ type: 'homework_time' })).toMatchObject([fromDevice]);
  for (const page of [journal, await dashboard()]) {
    await sees(page, fromDevice.message);
    await sees(page, fromHub.message);
  }
});

/** A paired family whose hub is off, with a note and a screenshot waiting for it. */
async function familyWithOutbox(options?) {
  const family = await pairedFamily(options);
  await family.hub.stop();
  await writeNote(family.journal, 'Waiting');
  await family.visit('example.org');
  expect(await family.capture()).toBe(true);
  expect(await family.child.store('outbox')).toHaveLength(2);
  return { ...family, record: await family.child.events() };
}

async function expectDeliveredAndNothingMore({ hub, parent, record }, child) {
  await child.holdAlarms();
  await hub.start();
  await child.ring('tick');
  expect(await child.events()).toEqual(record);
  expect(ids(await parent.events())).toEqual(ids(record));
  expect(await child.badge()).toBe('ON');
}

test('updating the extension keeps its pairing and outbox, and raises nothing', async () => {
  const extension = join(scratchFolder(), 'extension');
  cpSync(EXTENSION, extension, { recursive: true });
  const family = await familyWithOutbox({ extension });
  const { child } = family;

  edit(join(extension, 'manifest.json'), (text) => JSON.stringify({ ...JSON.parse(text), version: '99.0.0' }));
  await child.browser.installExtension(extension);

  await expect.poll(() => child.inWorker(() => chrome.runtime.getManifest().version)).toBe('99.0.0');
  await expect
    .poll(() => child.inWorker(async () => (await chrome.alarms.getAll()).map(({ name }) => name)))
    .toEqual(expect.arrayContaining(['tick', 'capture']));
  await expectDeliveredAndNothingMore(family, child);
});

/** Chromium forgets an extension that a debugger installed. Without that mark it is one from "Load unpacked". */
function keepInstalled(home) {
  const INSTALLED_BY_DEBUGGER = 1 << 15;
  edit(join(profileIn(home), 'Default/Preferences'), (text) => {
    const preferences = JSON.parse(text);
    preferences.extensions.ui = { developer_mode: true };
    for (const each of Object.values(preferences.extensions.settings)) each.creation_flags &= ~INSTALLED_BY_DEBUGGER;
    return JSON.stringify(preferences);
  });
}

test('a restart of the browser gives the start notification, and raises nothing', async () => {
  const family = await familyWithOutbox();
  const { home } = family.child;
  await family.child.browser.close();
  keepInstalled(home);

  // Porchlight starts by itself this time, so the harness is given another extension to install.
  const child = await childsBrowser({ home, extension: resolve('tests/fixtures/vpn-extension') });

  await expect.poll(child.notifications).toEqual(['started']);
  await expectDeliveredAndNothingMore(family, child);
});

test('a store from a newer version is refused clearly, and left as it was', async () => {
  const { child, journal, record } = await familyWithOutbox();
  const current = await dumpStore(child);
  await loadStore(child, { ...current, version: current.version + 1 });
  const newer = await dumpStore(child);
  const refusal = 'This record was saved by a newer Porchlight. Update the extension to open it.';

  await child.ring('tick');
  await child.ring('capture');
  await expect(writeNote(journal, 'Too late')).rejects.toThrow(refusal);
  await sees(await child.popup(), refusal);
  await sees(await child.journal(), refusal);

  expect(await dumpStore(child)).toEqual(newer);
  expect(await child.events()).toEqual(record);
});
