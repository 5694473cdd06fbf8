import type { Span } from '../time/spans.ts';
import { DAY, HOUR, MINUTE, wallClock } from '../time/time.ts';

/** A day ends at this hour of the next morning, so that a late night stays with its evening. */
export const DAY_ENDS = 4;

export interface Day extends Span {
  /** As 2026-12-25. */
  date: string;
}

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

export function dateAt(at: number, timeZone: string): string {
  const { day, hour } = wallClock(at, timeZone);
  return hour < DAY_ENDS ? addDays(day, -1) : day;
}

/** Every time zone is a whole number of these from UTC, and none is further than `FURTHEST` of them. */
const STEP = 15 * MINUTE;
const FURTHEST = 60;

/** The first moment at which the zone's clocks show that hour of that date, or a later one. */
export function momentOf(date: string, hour: number, timeZone: string): number {
  const inUtc = Date.parse(date) + hour * HOUR;
  let [early, late] = [-FURTHEST, FURTHEST];
  while (early < late) {
    const middle = Math.floor((early + late) / 2);
    const clock = wallClock(inUtc + middle * STEP, timeZone);
    if (Date.parse(clock.day) + clock.hour * HOUR >= inUtc) late = middle;
    else early = middle + 1;
  }
  return inUtc + early * STEP;
}

/** It may have 23 or 25 hours. */
export const dayOf = (date: string, timeZone: string): Day => ({
  date,
  from: momentOf(date, DAY_ENDS, timeZone),
  to: momentOf(addDays(date, 1), DAY_ENDS, timeZone),
});

export function daysIn({ from, to }: Span, timeZone: string): Day[] {
  if (from >= to) return [];
  const days = [dayOf(dateAt(from, timeZone), timeZone)];
  for (const day of days) if (day.to < to) days.push(dayOf(addDays(day.date, 1), timeZone));
  return days;
}

export const weekEnding = (date: string, timeZone: string): Span => ({
  from: dayOf(addDays(date, -6), timeZone).from,
  to: dayOf(date, timeZone).to,
});

export const isPastMidnight = (at: number, timeZone: string): boolean => wallClock(at, timeZone).hour < DAY_ENDS;
