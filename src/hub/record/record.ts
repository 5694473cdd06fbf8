import { alerts } from '../../events/alerts.ts';
import { type EventBody, readEvent, StoredEvent } from '../../events/event.ts';
import { stamp } from '../../events/stamp.ts';
import { ON_TOPIC_FOR } from '../../protocol/alerts.ts';
import { hasPassed } from '../../time/time.ts';
import type { Database } from '../store/tables.ts';

export const storedEvent = ({ body }: { body: string }): StoredEvent => StoredEvent.parse(JSON.parse(body));

interface Arrival {
  arrivedAt?: number | null;
  /** The channels that the device has alerted by itself. */
  told?: string[];
  /** When it came again. A hub has had it before, and has probably alerted of it. */
  againAt?: number;
}

async function queueAlerts(
  db: Database,
  deviceId: string,
  row: number,
  { told = [], againAt }: Arrival,
): Promise<void> {
  const channels = db
    .selectFrom('channels')
    .innerJoin('viewers', 'viewers.parent_id', 'channels.parent_id')
    .innerJoin('devices', 'devices.id', 'viewers.device_id')
    .select((eb) => [eb.val(row).as('event'), 'channels.id'])
    .where('devices.id', '=', deviceId)
    .where('channels.id', 'not in', told)
    // Only on a child's own topic can the hub look whether it did.
    .$if(againAt !== undefined, (rows) => rows.where('channels.child_id', 'is not', null))
    .where((eb) => eb('channels.child_id', 'is', null).or('channels.child_id', '=', eb.ref('devices.child_id')));
  await db.insertInto('deliveries').columns(['event', 'channel_id']).expression(channels).execute();
}

/** Stores an event with its alerts and returns its row, or does nothing if the hub has it already. */
export async function addEvent(
  db: Database,
  deviceId: string,
  event: StoredEvent,
  arrival: Arrival = {},
): Promise<number | undefined> {
  const { id, type, at } = event;
  const { insertId, numInsertedOrUpdatedRows } = await db
    .insertInto('events')
    .values({ device_id: deviceId, id, type, at, body: JSON.stringify(event), arrived_at: arrival.arrivedAt })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) return undefined;
  const row = Number(insertId);
  const isStale = hasPassed(ON_TOPIC_FOR, at, arrival.againAt ?? at);
  if (!isStale && alerts(readEvent(event), 'parent')) await queueAlerts(db, deviceId, row, arrival);
  return row;
}

/** Tells open dashboards that this device's record has changed. */
export async function noteRevision(db: Database, deviceId: string): Promise<void> {
  await db
    .updateTable('devices')
    .set((eb) => ({ revision: eb('revision', '+', 1) }))
    .where('id', '=', deviceId)
    .execute();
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
