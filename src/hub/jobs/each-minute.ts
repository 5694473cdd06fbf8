import { DAY } from '../../time/time.ts';
import { change, type Hub, readSettings } from '../hub.ts';
import { reportLooks } from '../record/looks.ts';
import { addHubEvent } from '../record/record.ts';
import { writeDigest } from './digest.ts';

const LONG_SILENCE = 3 * DAY;

/** `awake` is how long the hub has run since the last time. Time spent off or asleep is no device's silence. */
export function runMinuteJobs(hub: Hub, awake: number): Promise<void> {
  const now = hub.now();
  return change(hub, async (db) => {
    const { time_zone } = await readSettings(db);
    for (const device of await db.selectFrom('devices').selectAll().execute()) {
      await reportLooks(db, device.id);
      if (device.ended || device.last_heard_at === null) continue;
      const silence = device.silent_for + awake;
      await db.updateTable('devices').set({ silent_for: silence }).where('id', '=', device.id).execute();
      if (device.silent_for < LONG_SILENCE && silence >= LONG_SILENCE) {
        await addHubEvent(db, device.id, { type: 'not_heard', since: device.last_heard_at }, now);
      }
      await writeDigest(db, device, now, time_zone);
    }
  });
}
