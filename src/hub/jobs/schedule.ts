import type { FastifyBaseLogger } from 'fastify';
import { HOUR, hasPassed, MINUTE, SECOND } from '../../time/time.ts';
import { deliverAlerts } from '../alerts/queue.ts';
import { logFault } from '../http/log.ts';
import type { Hub } from '../hub.ts';
import { openMailboxes } from '../mailbox/mailboxes.ts';
import { runMinuteJobs } from './each-minute.ts';
import { expire } from './expiry.ts';

const ALERT_POLL = 2 * SECOND;

type Stop = () => Promise<void>;

/** Runs a job now and after each rest, never twice at once. A failure, such as a full disk, waits for the next turn. */
function repeat(rest: number, job: () => Promise<void>, onFault: (error: unknown) => void): Stop {
  let timer: NodeJS.Timeout;
  let running: Promise<void>;
  function turn(): void {
    running = job()
      .catch(onFault)
      .then(() => {
        timer = setTimeout(turn, rest);
      });
  }
  turn();
  return () => running.then(() => clearTimeout(timer));
}

export function startJobs(hub: Hub, log: FastifyBaseLogger): Stop {
  const logged = (job: string) => (error: unknown) => logFault(log, job, 'internal', error);
  let expiredAt: number | undefined;
  const mailboxes = openMailboxes(hub, logged('mailbox'));
  const stops = [
    repeat(SECOND, mailboxes.tend, logged('mailbox')),
    repeat(ALERT_POLL, () => deliverAlerts(hub), logged('alerts')),
    repeat(
      MINUTE,
      async () => {
        await runMinuteJobs(hub, expiredAt === undefined ? 0 : MINUTE);
        if (!hasPassed(HOUR, expiredAt, hub.now())) return;
        expiredAt = hub.now();
        await expire(hub);
      },
      logged('upkeep'),
    ),
  ];
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
    await mailboxes.stop();
  };
}
