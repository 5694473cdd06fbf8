import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { dataFolderText } from '../../messages/data-folder.ts';
import { messageOf, Problem } from '../../protocol/problem.ts';
import { noteCopy } from '../record/looks.ts';
import { openExistingStore, readKey } from './open.ts';
import { removeDatabase, withAttached } from './sqlite.ts';
import type { Database } from './tables.ts';

async function tellChildren(db: Database): Promise<void> {
  for (const { id } of await db.selectFrom('devices').select('id').where('status', 'is not', null).execute()) {
    await noteCopy(db, id, { how: 'backed_up' }, Date.now());
  }
}

/** A backup is one SQLite file: a copy of the database, with the key in a table of its own. The hub may be running. */
export async function backUp(folder: string, target: string): Promise<void> {
  if (existsSync(target)) throw new Problem('exists', dataFolderText.backup.exists({ file: target }));
  const { db } = await openExistingStore(folder);
  let copy = `${target}.${randomUUID()}.partial`;
  try {
    writeFileSync(copy, '', { mode: 0o600 });
    await sql`vacuum into ${copy}`.execute(db);
    // Children are told of every backup that is kept, and of no other.
    await db.transaction().execute(async (trx) => {
      await tellChildren(trx);
      const label = sql`create table attached.backup as select ${readKey(folder)} as key, ${Date.now()} as made_at`;
      await withAttached(copy, (attached) => label.execute(attached));
      renameSync(copy, target);
      copy = target;
    });
  } catch (error) {
    if (existsSync(copy)) removeDatabase(copy);
    throw new Problem('backup_failed', dataFolderText.backup.failed({ file: target, cause: messageOf(error) }));
  } finally {
    await db.destroy();
  }
}
