import { messageOf } from '../../protocol/problem.ts';
import { DAY, HOUR, hasPassed, MINUTE, SECOND } from '../../time/time.ts';
import { deliverAlerts } from '../alerts/queue.ts';
import { change, type Hub, readSettings } from '../hub.ts';
import { reportLooks } from '../record/looks.ts';
import { addHubEvent } from '../record/record.ts';
import { writeDigest } from './digest.ts';
import { expire } from './expiry.ts';

const LONG_SILENCE = 3 * DAY;
const ALERT_POLL = 2 * SECOND;

/** `awake` is how long the hub has run since the last round. Time spent off or asleep is no device's silence. */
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

type Stop = () => Promise<void>;

/** Runs a job now and after each rest, never twice at once. A failure, such as a full disk, waits for the next turn. */
function repeat(rest: number, job: () => Promise<void>): Stop {
  let timer: NodeJS.Timeout;
  let running: Promise<void>;
  function turn(): void {
    running = job()
      .catch((error) => console.error(`A routine job failed and will be tried again: ${messageOf(error)}`))
      .then(() => {
        timer = setTimeout(turn, rest);
      });
  }
  turn();
  return () => running.then(() => clearTimeout(timer));
}

export function startJobs(hub: Hub): Stop {
  let expiredAt: number | undefined;
  const stops = [
    repeat(ALERT_POLL, () => deliverAlerts(hub)),
    repeat(MINUTE, async () => {
      await runMinuteJobs(hub, expiredAt === undefined ? 0 : MINUTE);
      if (!hasPassed(HOUR, expiredAt, hub.now())) return;
      expiredAt = hub.now();
      await expire(hub);
    }),
  ];
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
  };
}
