import type { Selectable } from 'kysely';
import { readEvent } from '../../events/event.ts';
import type { EventsPage, EventsQuery } from '../../protocol/dashboard.ts';
import { describe } from '../../wording/events.ts';
import type { Store } from '../store/open.ts';
import type { Database, Tables } from '../store/tables.ts';

import { storedEvent } from './record.ts';

const PAGE = 100;

type Row = Pick<Selectable<Tables['events']>, 'n' | 'at' | 'device_id' | 'body'>;

const newestFirst = (a: Row, b: Row): number => b.at - a.at || b.n - a.n;

/** Takes one device and at most one type, which an index holds in order. Given lists, SQLite reads the whole record. */
function newestRows(
  db: Database,
  { deviceId = '', type, from = 0, to, cursor, limit = PAGE }: EventsQuery,
): Promise<Row[]> {
  const [at = Number.MAX_SAFE_INTEGER, n = 0] = cursor?.split('.').map(Number) ?? [];
  const select = db.selectFrom('events').select(['n', 'at', 'device_id', 'body']).where('device_id', '=', deviceId);
  return (type === undefined ? select : select.where('type', '=', type))
    .where('at', '>=', from)
    .where('at', '<', Math.min(to ?? Infinity, at + 1))
    .where((eb) => eb.not(eb('at', '=', at).and('n', '>=', n)))
    .orderBy('at', 'desc')
    .orderBy('n', 'desc')
    .limit(limit)
    .execute();
}

export async function listEvents(db: Database, parentId: string, query: EventsQuery): Promise<EventsPage> {
  const { deviceId, childId, limit = PAGE } = query;
  const visible = await db
    .selectFrom('devices')
    .innerJoin('viewers', 'viewers.device_id', 'devices.id')
    .select(['id', 'child_id'])
    .where('parent_id', '=', parentId)
    .execute();
  const devices = visible.filter(({ id, child_id }) => id === (deviceId ?? id) && child_id === (childId ?? child_id));
  const childOf = new Map(devices.map(({ id, child_id }) => [id, child_id]));

  let rows: Row[] = [];
  for (const { id } of devices) {
    for (const type of new Set(query.type?.split(',') ?? [undefined])) {
      const more = await newestRows(db, { ...query, deviceId: id, type, limit: limit + 1 });
      rows = [...rows, ...more].sort(newestFirst).slice(0, limit + 1);
    }
  }
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    events: rows.slice(0, limit).map((row) => {
      const event = storedEvent(row);
      return { ...event, ...describe(readEvent(event)), deviceId: row.device_id, childId: childOf.get(row.device_id) };
    }),
    next: last ? `${last.at}.${last.n}` : null,
  };
}

export function images(db: Database, deviceId: string) {
  return db.selectFrom('events').innerJoin('images', 'images.event', 'events.n').where('device_id', '=', deviceId);
}

export async function readImage({ db, vault }: Store, deviceId: string, eventId: string): Promise<Buffer | undefined> {
  const row = await images(db, deviceId).select('bytes').where('id', '=', eventId).executeTakeFirst();
  return row && vault.decrypt(row.bytes);
}
