import { randomBytes } from 'node:crypto';
import { rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { messageOf } from '../../protocol/problem.ts';
import type { Store } from './open.ts';
import type { Database } from './tables.ts';

type Place = Pick<Store, 'db' | 'folder'>;

/** SQLite needs room even to delete. Half of this is enough for one step, and the rest for emptying its log. */
const RESERVE_BYTES = 8 * 2 ** 20;

const reserveFile = (folder: string): string => join(folder, 'hub.reserve');
const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

export function freeOnDisk(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** libsql gives some of SQLite's errors no code. */
export function isDiskFull(error: unknown): boolean {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return /^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT)/.test(code) || /disk is full|disk I\/O/.test(messageOf(error));
}

async function pragma(db: Database, name: 'page_size' | 'page_count' | 'freelist_count' | 'auto_vacuum') {
  const { rows } = await sql<Record<string, number>>`pragma ${sql.raw(name)}`.execute(db);
  return rows[0]?.[name] ?? 0;
}

/** `spare` is room inside the file, which the hub fills before it asks the disk for more. */
export async function fileUse(db: Database): Promise<{ used: number; spare: number }> {
  const page = await pragma(db, 'page_size');
  const spare = page * (await pragma(db, 'freelist_count'));
  return { used: page * (await pragma(db, 'page_count')) - spare, spare };
}

/** Deleted rows are overwritten in the database, but linger in its write-ahead log until this is called. */
export async function scrub(db: Database): Promise<void> {
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

export function releaseReserve(folder: string): void {
  rmSync(reserveFile(folder), { force: true });
}

/** Sets aside as much as there is room for. While the file has room inside, it leaves enough for the log. */
export async function keepReserve({ db, folder }: Place): Promise<void> {
  const file = reserveFile(folder);
  const forLog = (await fileUse(db)).spare > RESERVE_BYTES ? RESERVE_BYTES / 2 : 0;
  const wanted = Math.max(0, Math.min(RESERVE_BYTES, freeOnDisk(folder) + sizeOf(file) - forLog));
  if (wanted === sizeOf(file)) return;
  // Zeros would take no room on a disk that compresses.
  const filling = randomBytes(2 ** 17).map((byte) => byte | 0x80);
  try {
    writeFileSync(file, Buffer.alloc(wanted, filling), { mode: 0o600 });
  } catch (error) {
    if (!isDiskFull(error)) throw error;
  }
}

/** For a small write that a parent needs in order to free space. If the disk is full, it is tried again in the reserve. */
export async function evenIfFull<Result>(place: Place, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!isDiskFull(error)) throw error;
  }
  releaseReserve(place.folder);
  try {
    await scrub(place.db);
    const result = await work();
    await scrub(place.db);
    return result;
  } finally {
    await keepReserve(place);
  }
}

/**
 * A store from the first release never shrinks. Rewriting it once makes it one that does, and needs room for two copies
 * of what it holds. Until there is that much, and while it holds more than `mostBytes`, it is left as it is.
 */
export async function makeShrinkable(place: Place, mostBytes = Infinity): Promise<void> {
  const { db, folder } = place;
  if (await pragma(db, 'auto_vacuum')) return;
  const { used } = await fileUse(db);
  if (used > mostBytes || 2.2 * used > freeOnDisk(folder) + sizeOf(reserveFile(folder))) return;
  await evenIfFull(place, () =>
    db.connection().execute(async (alone) => {
      // SQLite would make its working copy in memory, or else in a folder that isn't private.
      await sql`pragma temp_store = file`.execute(alone);
      await sql`pragma temp_store_directory = ${sql.lit(folder)}`.execute(alone);
      try {
        await sql`pragma auto_vacuum = full`.execute(alone);
        await sql`vacuum`.execute(alone);
      } finally {
        await sql`pragma temp_store_directory = ''`.execute(alone);
        await sql`pragma temp_store = default`.execute(alone);
      }
    }),
  );
  await scrub(db);
}
