import { readSettings } from '../hub.ts';
import type { Database } from '../store/tables.ts';
import { Clock, Reckoning, SYSTEM_TIME, type TimeSource } from './clock.ts';

/** A store from before the hub kept a reckoning still knows when it last heard from a device. */
export async function loadClock(db: Database, source: TimeSource = SYSTEM_TIME): Promise<Clock> {
  const { clock } = await readSettings(db);
  if (clock) return new Clock(source, Reckoning.parse(JSON.parse(clock)));
  const { heard } = await db
    .selectFrom('devices')
    .select((eb) => eb.fn.max('last_heard_at').as('heard'))
    .executeTakeFirstOrThrow();
  return new Clock(source, heard ? { wall: heard, trusted: heard, confirmed: heard, doubtedFor: 0 } : undefined);
}

export async function saveClock(db: Database, clock: Clock): Promise<void> {
  await db
    .updateTable('settings')
    .set({ clock: JSON.stringify(clock.reckoning()) })
    .execute();
}
