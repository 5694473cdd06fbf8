import type { Selectable } from 'kysely';
import { DAY, MINUTE } from '../../time/time.ts';
import { saveClock } from '../clock/saved.ts';
import { change, type Hub, readSettings } from '../hub.ts';
import { reportLooks } from '../record/looks.ts';
import { addHubEvent } from '../record/record.ts';
import type { Database, Tables } from '../store/tables.ts';
import { writeDigest } from './digest.ts';

const LONG_SILENCE = 3 * DAY;
/** After the hub wakes or its clock is set, devices get this long to call, and a slip of the clock to be put right. */
const TIME_TO_CALL = 10 * MINUTE;

/** Silence goes by the calendar, and is reported once. */
async function noteSilence(
  hub: Hub,
  db: Database,
  device: Selectable<Tables['devices']>,
  awake: number,
): Promise<void> {
  const { id, last_heard_at: since } = device;
  const listened = device.silent_for + awake;
  await db.updateTable('devices').set({ silent_for: listened }).where('id', '=', id).execute();
  const now = hub.clock.trusted();
  if (since === null || now - since < LONG_SILENCE || hub.uptime() - hub.clock.jumpedAt() < TIME_TO_CALL) return;
  const reported = await db
    .selectFrom('events')
    .select('n')
    .where('device_id', '=', id)
    .where('type', '=', 'not_heard')
    .where('at', '>', since)
    .executeTakeFirst();
  if (!reported) await addHubEvent(db, id, { type: 'not_heard', since, listened }, now);
}

/** `awake` is how long the hub has run since the last time. */
export function runMinuteJobs(hub: Hub, awake: number): Promise<void> {
  return change(hub, async (db) => {
    const { time_zone } = await readSettings(db);
    await saveClock(db, hub.clock);
    for (const device of await db.selectFrom('devices').selectAll().execute()) {
      await reportLooks(db, device.id);
      if (device.ended || device.last_heard_at === null) continue;
      await noteSilence(hub, db, device, awake);
      if (!hub.clock.isInDoubt()) await writeDigest(db, device, hub.now(), time_zone);
    }
  });
}
