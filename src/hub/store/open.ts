import { randomBytes, randomUUID } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Migrator, sql } from 'kysely';
import { dataFolderText } from '../../messages/data-folder.ts';
import { messageOf, Problem } from '../../protocol/problem.ts';
import { randomToken } from '../../protocol/seal.ts';
import { MIGRATIONS } from './migrations.ts';
import { connect, loadSqlite } from './sqlite.ts';
import type { Database } from './tables.ts';
import { createVault, KEY_BYTES, type Vault } from './vault.ts';

export const databaseFile = (folder: string): string => join(folder, 'hub.sqlite');
export const keyFile = (folder: string): string => join(folder, 'hub.key');

export interface Store {
  db: Database;
  vault: Vault;
}

export function makePrivateFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    chmodSync(folder, 0o700);
  } catch (error) {
    throw new Problem('bad_folder', dataFolderText.badFolder({ folder, cause: messageOf(error) }));
  }
}

export function writeKey(folder: string, key: Uint8Array): void {
  writeFileSync(`${keyFile(folder)}.new`, key, { mode: 0o600, flush: true });
  renameSync(`${keyFile(folder)}.new`, keyFile(folder));
}

export function readKey(folder: string): Buffer {
  const key = existsSync(keyFile(folder)) ? readFileSync(keyFile(folder)) : undefined;
  if (key?.length === KEY_BYTES) return key;
  throw new Problem('no_key', dataFolderText.noKey({ file: keyFile(folder) }));
}

export async function refuseNewerData(db: Database): Promise<void> {
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.some(({ name }) => !(name in MIGRATIONS))) throw new Problem('newer_data', dataFolderText.newer());
}

export async function migrate(db: Database): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (tables.some(({ name }) => name === 'kysely_migration')) await refuseNewerData(db);
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}

async function ensureSettings(db: Database): Promise<void> {
  if (await db.selectFrom('settings').select('hub_id').executeTakeFirst()) return;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  await db
    .insertInto('settings')
    .values({ hub_id: randomUUID(), epoch: randomUUID(), setup_token: randomToken(), time_zone: timeZone ?? 'UTC' })
    .execute();
}

export async function openStore(folder: string): Promise<Store> {
  await loadSqlite();
  makePrivateFolder(folder);
  if (!existsSync(databaseFile(folder))) {
    if (!existsSync(keyFile(folder))) writeKey(folder, randomBytes(KEY_BYTES));
    // SQLite gives its journal files the mode of this one.
    writeFileSync(databaseFile(folder), '', { mode: 0o600 });
  }
  const vault = createVault(readKey(folder));
  try {
    const db = connect(databaseFile(folder));
    await migrate(db);
    await ensureSettings(db);
    return { db, vault };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem('bad_data', dataFolderText.cannotOpen({ file: databaseFile(folder), cause: messageOf(error) }));
  }
}

export function openExistingStore(folder: string): Promise<Store> {
  if (existsSync(databaseFile(folder))) return openStore(folder);
  throw new Problem('no_data', dataFolderText.noData({ folder }));
}

/** Deleted rows are overwritten in the database, but linger in its write-ahead log until this is called. */
export async function scrub(db: Database): Promise<void> {
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
}
