import type { Detail, Terms } from '../agreement/terms.ts';
import { wallClock } from '../time/time.ts';
import type { Limit } from './event.ts';
import { type Ledger, type Memory, record, withMemory, withStatus } from './ledger.ts';

export const MEGABYTE = 1_000_000;

/** Sealing writes bytes as base64, so the connection carries a third more than the image. */
const uploaded = (imageBytes: number): number => Math.ceil((imageBytes * 4) / 3);

/** Images of text-heavy pages, which are the costly kind. */
const TYPICAL_IMAGE_BYTES: Record<Detail, number> = { blurred: 1500, readable: 120_000 };

export function megabytesPerHour({ pictures, detail, intervalMinutes }: Terms): number {
  if (!pictures) return 0;
  return (uploaded(TYPICAL_IMAGE_BYTES[detail]) * 60) / intervalMinutes / MEGABYTE;
}

function limitReached({ megabytes, hours, exempt }: Terms['allowance'], used: Memory['used']): Limit | undefined {
  if (exempt) return undefined;
  if (megabytes !== null && used.bytes >= megabytes * MEGABYTE) return 'megabytes';
  return hours !== null && used.minutes >= hours * 60 ? 'hours' : undefined;
}

export function settleAllowance(ledger: Ledger, now: number): Ledger {
  const { terms, usedUp } = ledger.status;
  const { day } = wallClock(now, terms.timeZone);
  const next = ledger.memory.used.day === day ? ledger : withMemory(ledger, { used: { day, bytes: 0, minutes: 0 } });
  const limit = limitReached(terms.allowance, next.memory.used);
  if (limit === usedUp?.limit) return next;
  if (!limit) return withStatus(next, { usedUp: null });
  return record(withStatus(next, { usedUp: { limit, answered: false } }), { type: 'allowance_reached', limit }, now);
}

/** A change of the clock begins no new day. */
export function carryAllowance(ledger: Ledger, now: number): Ledger {
  return withMemory(ledger, { used: { ...ledger.memory.used, day: wallClock(now, ledger.status.terms.timeZone).day } });
}

export function spend(ledger: Ledger, imageBytes: number): Ledger {
  const { day, bytes, minutes } = ledger.memory.used;
  const used = { day, bytes: bytes + uploaded(imageBytes), minutes: minutes + ledger.status.terms.intervalMinutes };
  return withMemory(ledger, { used });
}

export function answerLimit(ledger: Ledger): Ledger {
  const { usedUp } = ledger.status;
  return withStatus(ledger, { usedUp: usedUp && { ...usedUp, answered: true } });
}
