import { readEvent } from '../../events/event.ts';
import { type Owed, SYNC_LIMITS } from '../../protocol/sync.ts';
import { type Hub, readSettings } from '../hub.ts';
import { storedEvent } from '../record/record.ts';
import type { Database } from '../store/tables.ts';
import { readableTopic } from './channels.ts';
import { awaitsEvening } from './next-alert.ts';

/**
 * The latest alerts about a device's own events that have yet to go, for it to hand back if the hub forgets them. One that
 * is about to go is left out unless its topic can be read, since the device's list would soon be stale, and repeat it.
 */
export async function alertsOwed(hub: Hub, db: Database, deviceId: string): Promise<Owed> {
  const waiting = await db
    .selectFrom('deliveries')
    // SQLite never reorders a cross join, so this reads the few deliveries and not the device's whole record.
    .crossJoin('events')
    .select(['channel_id', 'body'])
    .whereRef('events.n', '=', 'deliveries.event')
    .where('device_id', '=', deviceId)
    .orderBy('deliveries.event', 'desc')
    .limit(SYNC_LIMITS.entries)
    .execute();
  if (waiting.length === 0) return [];

  const { time_zone: timeZone } = await readSettings(db);
  const channels = await db.selectFrom('channels').selectAll().execute();
  return channels.flatMap((channel) => {
    const isAnyOwed = channel.failures > 0 || readableTopic(hub, channel) !== undefined;
    return waiting
      .filter(({ channel_id }) => channel_id === channel.id)
      .map((row) => readEvent(storedEvent(row)))
      .filter((event) => event.origin === 'device' && (isAnyOwed || awaitsEvening(channel, event, hub.now(), timeZone)))
      .map(({ seq }) => ({ seq, channel: channel.id }));
  });
}
