import * as z from 'zod/mini';
import type { StoredEvent } from '../events/event.ts';
import type { Ledger } from '../events/ledger.ts';
import { Count, Id } from '../schema/fields.ts';
import { CLOCK_TOLERANCE, DAY, HOUR } from '../time/time.ts';

const MOST_MISDATED = 300;

/** What the device knows about its own clock. */
export const Clock = z.object({
  /** What it read at the last commit. */
  seenAt: z.optional(z.number()),
  /** Time that only seems to have passed, until the hub confirms it. The hub may also dispute it. */
  leap: z.optional(z.object({ by: z.number(), at: z.number(), disputed: z.boolean() })),
  /** While this may have been a mistake, a move forward by as much is taken for its correction. */
  setBackBy: z.optional(z.number()),
  /** When the hub's events arrived, and after which of the device's, if their own dates can't be gone by. */
  misdated: z.optional(z.array(z.object({ id: Id, at: z.number(), seq: Count }))),
});
export type Clock = z.infer<typeof Clock>;

export const disagree = (hubAhead = 0): boolean => Math.abs(hubAhead) > CLOCK_TOLERANCE;

/** The hub can shorten a leap and no more, so that setting its clock back can't prolong the agreement. */
export function withHubsTime(clock: Clock, hubAhead: number): Clock {
  const { leap } = clock;
  if (!disagree(hubAhead)) return { ...clock, leap: undefined, setBackBy: undefined };
  if (!leap || -hubAhead > leap.by + DAY) return clock;
  const by = Math.min(leap.by, -hubAhead);
  return { ...clock, leap: by > HOUR ? { ...leap, by, disputed: true } : undefined };
}

export function withArrivals(clock: Clock, events: StoredEvent[], ledger: Ledger, hubAhead = 0, now: number): Clock {
  const isMisdated = ({ at }: StoredEvent): boolean =>
    disagree(hubAhead) || at > now + CLOCK_TOLERANCE || at < now - ledger.status.terms.keepDays * DAY;
  const arrivals = events.filter(isMisdated).map(({ id }) => ({ id, at: now, seq: ledger.seq }));
  return arrivals.length > 0
    ? { ...clock, misdated: [...(clock.misdated ?? []), ...arrivals].slice(-MOST_MISDATED) }
    : clock;
}
