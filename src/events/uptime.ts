import { HOUR, MINUTE } from '../time/time.ts';
import { type Ledger, type Memory, record, withMemory } from './ledger.ts';
import { monitoring } from './status.ts';

/** Ticks further apart than this had the browser closed, or the computer asleep, between them. */
export const MISSED_TICKS = 3 * MINUTE;
export const LONGEST_STRETCH = HOUR;

type Stretch = NonNullable<Memory['uptime']>;

function recordRunning(ledger: Ledger, { since, until, vpnUnchecked }: Stretch): Ledger {
  if (until <= since) return ledger;
  const { vpnSince } = ledger.status;
  const vpn = { ...(vpnSince !== null && vpnSince <= until && { vpnSince }), ...(vpnUnchecked && { vpnUnchecked }) };
  return record(ledger, { type: 'uptime', since, running: true, ...vpn }, until);
}

/**
 * For the minute tick, and nothing else. While monitoring is off it notes nothing, so the record never says whether
 * the browser was open during a pause or outside the agreed hours.
 */
export function noteUptime(ledger: Ledger, now: number): Ledger {
  const { status, memory } = ledger;
  const open = memory.uptime;
  if (monitoring(status, now) !== 'on')
    return open ? withMemory(recordRunning(ledger, open), { uptime: { ...open, since: open.until } }) : ledger;

  const vpnUnchecked = status.vpnSince !== null && status.verdict.status !== 'detected';
  const begin = (next: Ledger): Ledger => withMemory(next, { uptime: { since: now, until: now, vpnUnchecked } });
  if (!open) return begin(ledger);
  if (now < open.until) return begin(recordRunning(ledger, open));
  if (now - open.until > MISSED_TICKS)
    return begin(record(recordRunning(ledger, open), { type: 'uptime', since: open.until, running: false }, now));

  const longer = { ...open, until: now };
  const goesOn = now - open.since < LONGEST_STRETCH && vpnUnchecked === open.vpnUnchecked;
  return goesOn ? withMemory(ledger, { uptime: longer }) : begin(recordRunning(ledger, longer));
}
