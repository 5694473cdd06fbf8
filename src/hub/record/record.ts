import type { Insertable, Selectable } from 'kysely';
import { alerts } from '../../events/alerts.ts';
import { type EventBody, readEvent, StoredEvent } from '../../events/event.ts';
import type { EventsPage, EventsQuery } from '../../protocol/dashboard.ts';
import { describe, stamp } from '../../wording/events.ts';
import type { Store } from '../store/open.ts';
import { precompiled } from '../store/precompiled.ts';
import type { Database, Tables } from '../store/tables.ts';

const PAGE = 100;

export const storedEvent = ({ body }: { body: string }): StoredEvent => StoredEvent.parse(JSON.parse(body));

const insertEvent = precompiled((db, { device_id, id, type, at, body, arrived_at }: Insertable<Tables['events']>) =>
  db
    .insertInto('events')
    .values({ device_id, id, type, at, body, arrived_at })
    .onConflict((conflict) => conflict.doNothing()),
);

const queueAlerts = precompiled((db, { deviceId, event }: { deviceId: string; event: number }) =>
  db
    .insertInto('deliveries')
    .columns(['event', 'channel_id'])
    .expression(
      db
        .selectFrom('channels')
        .innerJoin('viewers', 'viewers.parent_id', 'channels.parent_id')
        .select((eb) => [eb.val(event).as('event'), 'channels.id'])
        .where('viewers.device_id', '=', deviceId),
    ),
);

export const addImage = precompiled((db, { event, bytes }: Insertable<Tables['images']>) =>
  db.insertInto('images').values({ event, bytes }),
);

/** Stores an event with its alerts and returns its row, or does nothing if the hub has it already. */
export async function addEvent(
  db: Database,
  deviceId: string,
  event: StoredEvent,
  arrivedAt: number | null = null,
): Promise<number | undefined> {
  const { id, type, at } = event;
  const values = { device_id: deviceId, id, type, at, body: JSON.stringify(event), arrived_at: arrivedAt };
  const { insertId, numAffectedRows } = await insertEvent(db, values);
  if (!numAffectedRows) return undefined;
  const row = Number(insertId);
  if (type !== 'screenshot' && alerts(readEvent(event), 'parent')) await queueAlerts(db, { deviceId, event: row });
  return row;
}

/** Adds an event of the hub's own, which waits for the device to collect it. */
export async function addHubEvent(db: Database, deviceId: string, body: EventBody, at: number): Promise<StoredEvent> {
  const device = await db
    .selectFrom('devices')
    .select(['hub_seq', 'revision'])
    .where('id', '=', deviceId)
    .executeTakeFirstOrThrow();
  const event = { ...stamp(body, 'hub', device.hub_seq + 1, at) };
  await db
    .updateTable('devices')
    .set({ hub_seq: event.seq, revision: device.revision + 1 })
    .where('id', '=', deviceId)
    .execute();
  const row = await addEvent(db, deviceId, event);
  if (row) await db.insertInto('undelivered').values({ event: row, device_id: deviceId }).execute();
  return event;
}

export function undelivered(db: Database, deviceId: string) {
  return db
    .selectFrom('undelivered')
    .innerJoin('events', 'events.n', 'undelivered.event')
    .where('undelivered.device_id', '=', deviceId)
    .orderBy('undelivered.event');
}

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
