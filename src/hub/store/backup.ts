import { randomUUID } from 'node:crypto';
import { chmodSync, copyFileSync, existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { messageOf, Problem } from '../../protocol/problem.ts';
import { listParents } from '../accounts/parents.ts';
import { readSettings } from '../hub.ts';
import { noteCopy } from '../record/looks.ts';
import {
  databaseFile,
  keyFile,
  makePrivateFolder,
  migrate,
  openExistingStore,
  readKey,
  scrub,
  writeKey,
} from './open.ts';
import { connect } from './sqlite.ts';
import type { Database } from './tables.ts';

function discard(database: string): void {
  for (const suffix of ['', '-wal', '-shm']) rmSync(database + suffix, { force: true });
}

/** Leaves all the work in the one file, with no journal beside it. */
async function editCopy<Result>(file: string, work: (db: Database) => Promise<Result>): Promise<Result> {
  const db = connect(file);
  try {
    const result = await work(db);
    await scrub(db);
    await sql`pragma journal_mode = delete`.execute(db);
    return result;
  } finally {
    await db.destroy();
  }
}

/** A backup is one SQLite file: a copy of the database, with the key in a table of its own. The hub may be running. */
export async function backUp(folder: string, target: string): Promise<void> {
  if (existsSync(target)) throw new Problem('exists', `${target} already exists. Choose a new name for the backup.`);
  const { db } = await openExistingStore(folder);
  const partial = `${target}.${randomUUID()}.partial`;
  try {
    writeFileSync(partial, '', { mode: 0o600 });
    await db.transaction().execute(async (trx) => {
      for (const { id } of await trx.selectFrom('devices').select('id').where('status', 'is not', null).execute()) {
        await noteCopy(trx, id, { how: 'backed_up' }, Date.now());
      }
    });
    await sql`vacuum into ${partial}`.execute(db);
    const label = sql`create table backup as select ${readKey(folder)} as key, ${Date.now()} as made_at`;
    await editCopy(partial, (copy) => label.execute(copy));
    renameSync(partial, target);
  } catch (error) {
    throw new Problem(
      'backup_failed',
      `Can’t write ${target} (${messageOf(error)}). Check that its folder exists and has space.`,
    );
  } finally {
    discard(partial);
    await db.destroy();
  }
}

export interface Restored {
  madeAt: number;
  timeZone: string;
  /** Parents, then children. */
  people: string[];
}

async function prepareRestored(db: Database): Promise<Restored & { key: Uint8Array }> {
  const { rows: faults } = await sql<{ quick_check: string }>`pragma quick_check`.execute(db);
  if (faults[0]?.quick_check !== 'ok') throw new Error('it is damaged');
  const labels = sql<{ key: ArrayBuffer; made_at: number }>`select key, made_at from backup`;
  const label = (await labels.execute(db).catch(() => undefined))?.rows[0];
  if (!label) throw new Error('it isn’t a backup');
  await sql`drop table backup`.execute(db);
  await migrate(db);

  // Devices answer a new epoch by sending their record again, which fills in what the backup lacks.
  await db.updateTable('settings').set({ epoch: randomUUID() }).execute();
  // Any of these may have been ended, used or sent since.
  for (const table of ['sessions', 'invitations', 'pairing_codes', 'deliveries'] as const) {
    await db.deleteFrom(table).execute();
  }
  const children = await db.selectFrom('children').select('name').orderBy('name_key').execute();
  return {
    key: new Uint8Array(label.key),
    madeAt: label.made_at,
    timeZone: (await readSettings(db)).time_zone,
    people: [...(await listParents(db)), ...children].map(({ name }) => name),
  };
}

/** Never overwrites a hub, so that restoring the wrong file loses nothing. */
export async function restore(source: string, folder: string): Promise<Restored> {
  if (!existsSync(source)) throw new Problem('not_found', `There is no file at ${source}. Check the backup’s name.`);
  // SQLite would apply a journal that was left behind to the restored database.
  if ([databaseFile(folder), `${databaseFile(folder)}-wal`, keyFile(folder)].some(existsSync)) {
    throw new Problem(
      'exists',
      `${folder} already holds a hub. Stop it and move that folder aside, or choose another with --data.`,
    );
  }
  makePrivateFolder(folder);
  const partial = `${databaseFile(folder)}.partial`;
  try {
    discard(partial);
    copyFileSync(source, partial);
    chmodSync(partial, 0o600);
    const { key, ...restored } = await editCopy(partial, prepareRestored);
    writeKey(folder, key);
    renameSync(partial, databaseFile(folder));
    return restored;
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      'bad_backup',
      `Can’t restore ${source} (${messageOf(error)}). Choose a file made by “porchlight backup”.`,
    );
  } finally {
    discard(partial);
  }
}
