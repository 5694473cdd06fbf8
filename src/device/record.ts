import { oldestFirst, type StoredEvent } from '../events/event.ts';
import type { Query } from '../events/query.ts';
import { database, type Write } from './database.ts';

export const addEvents =
  (events: StoredEvent[]): Write =>
  (transaction) =>
    Promise.all(events.map((event) => transaction.objectStore('events').put(event)));

export const eraseRecord: Write = (transaction) =>
  Promise.all((['events', 'images', 'outbox'] as const).map((store) => transaction.objectStore(store).clear()));

export async function hasEvent(id: string): Promise<boolean> {
  return (await (await database()).getKey('events', id)) !== undefined;
}

export async function readStoredEvent(id: string): Promise<StoredEvent | undefined> {
  return (await database()).get('events', id);
}

async function ofType(type: string, from: number, to: number, latestOnly: boolean): Promise<StoredEvent[]> {
  const index = (await database()).transaction('events').store.index('type');
  const range = IDBKeyRange.bound([type, from], [type, to], false, true);
  if (!latestOnly) return index.getAll(range);
  const cursor = await index.openCursor(range, 'prev');
  return cursor ? [cursor.value] : [];
}

async function byIndex({ from = 0, to = Infinity, types, latestOnly = false }: Query): Promise<StoredEvent[]> {
  if (!types) return (await database()).getAllFromIndex('events', 'time', IDBKeyRange.bound(from, to, false, true));
  const events = (await Promise.all(types.map((type) => ofType(type, from, to, latestOnly)))).flat();
  return latestOnly ? events.sort(oldestFirst).slice(-1) : events;
}

export async function queryEvents({ id, except, site, most, ...indexed }: Query): Promise<StoredEvent[]> {
  const found = id === undefined ? await byIndex(indexed) : [(await readStoredEvent(id)) ?? []].flat();
  const events = found.filter((event) => !except?.includes(event.type) && (!site || String(event.site).includes(site)));
  return most === undefined ? events : events.sort(oldestFirst).slice(-most);
}

/** An event stamped by a clock that was set back only looks old. It goes when those made before it have gone. */
export async function eventsOlderThan(cutoff: number): Promise<StoredEvent[]> {
  const index = (await database()).transaction('events').store.index('time');
  let kept = await index.openCursor(IDBKeyRange.lowerBound(cutoff));
  while (kept && kept.value.origin !== 'device') kept = await kept.continue();
  const firstKept = kept?.value.seq ?? Infinity;
  const old = await index.getAll(IDBKeyRange.upperBound(cutoff, true));
  return old.filter(({ origin, seq }) => origin !== 'device' || seq < firstKept);
}

export const deleteEvents =
  (ids: string[]): Write =>
  (transaction) =>
    Promise.all(ids.map((id) => transaction.objectStore('events').delete(id)));
