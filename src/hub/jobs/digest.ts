import { EPISODE_TYPES, episodes, totalTime } from '../../events/episodes.ts';
import { type EventBody, readEvent } from '../../events/event.ts';
import { DAY, WEEK, wallClock } from '../../time/time.ts';
import { addHubEvent, storedEvent } from '../record/record.ts';
import type { Database } from '../store/tables.ts';

const SUNDAY = 6;
const DIGEST_HOUR = 18;

/** The date of the latest Sunday evening in the family's time zone. */
export function digestWeek(now: number, timeZone: string): string {
  const { day, weekday, hour } = wallClock(now, timeZone);
  const daysAgo = weekday === SUNDAY && hour >= DIGEST_HOUR ? 0 : weekday + 1;
  return new Date(Date.parse(day) - daysAgo * DAY).toISOString().slice(0, 10);
}

async function summary(db: Database, deviceId: string, week: { from: number; to: number }): Promise<EventBody> {
  const events = db.selectFrom('events').where('device_id', '=', deviceId);
  const counts = await events
    .select((eb) => ['type', eb.fn.countAll<number>().as('count')])
    .where('at', '>=', week.from)
    .groupBy('type')
    .execute();
  const count = (type: string): number => counts.find((row) => row.type === type)?.count ?? 0;
  const edges = await events.select('body').where('type', 'in', EPISODE_TYPES).execute();
  return {
    type: 'digest',
    screenshots: count('screenshot'),
    pauses: count('paused'),
    episodes: count('vpn_detected'),
    vpnTime: totalTime(episodes(edges.map(storedEvent).map(readEvent), week)),
  };
}

/** A hub that slept through Sunday evening writes the digest when it wakes. */
export async function writeDigest(
  db: Database,
  device: { id: string; digest_week: string | null },
  now: number,
  timeZone: string,
): Promise<void> {
  const week = digestWeek(now, timeZone);
  if (device.digest_week !== null && device.digest_week >= week) return;
  await db.updateTable('devices').set({ digest_week: week }).where('id', '=', device.id).execute();
  if (device.digest_week === null) return;
  await addHubEvent(db, device.id, await summary(db, device.id, { from: now - WEEK, to: now }), now);
}
