import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { databaseFile } from '../../../src/hub/store/open.ts';
import { scratchFolder } from '../../support/cleanup.ts';
import { until } from '../waiting.ts';
import { aWhile, untilRefused, whileFull, wrongClock } from './either-side.ts';

function copyOf(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

/** Opening a database changes its files, so this reads a copy. */
function eventIdsIn(folder) {
  const copy = copyOf(folder);
  const database = new Database(databaseFile(copy));
  const ids = database.prepare('select id from events').pluck().all();
  database.close();
  rmSync(copy, { recursive: true });
  return ids;
}

async function putBackFromCopy({ hub, hubDisk: { fromOutside: folder }, life, parent, luck }) {
  await hub.stop('SIGKILL');
  const [copy, looksBefore] = [copyOf(folder), life.looks.length];
  const copied = new Set(eventIdsIn(copy));
  await hub.start();
  await until('the hub to have something of the device’s that the copy lacks', async () =>
    (await parent.events()).some(({ id, origin }) => origin === 'device' && !copied.has(id)),
  );
  await aWhile(luck);

  await hub.stop('SIGKILL');
  for (const id of eventIdsIn(folder)) if (!copied.has(id)) life.overwritten.add(id);
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
  for (const name of readdirSync(copy)) cpSync(join(copy, name), join(folder, name), { recursive: true });
  rmSync(copy, { recursive: true });
  await hub.start();
  life.looks.length = looksBefore;
}

export const HOME_FAULTS = {
  async 'hub killed'({ hub, luck }) {
    await hub.stop('SIGKILL');
    await aWhile(luck);
    await hub.start();
  },
  'hub disk full': (scene) => whileFull(scene.hubDisk, 0, () => untilRefused(scene, 'parent', scene.life.adult)),
  'hub clock forward': (scene) => wrongClock(scene, 'hub', 1),
  'hub clock back': (scene) => wrongClock(scene, 'hub', -1),
  'hub put back from a copy': putBackFromCopy,
};
