import * as z from 'zod/mini';
import { SUPPORT_SITES } from '../privacy/helplines.ts';
import { isOnDomain, SITE_PATTERN } from '../privacy/sites.ts';
import { between, listOf, Moment } from '../schema/fields.ts';
import { DAY, isTimeZone, wallClock } from '../time/time.ts';

const MOST_PRIVATE_SITES = 200;
export const LONGEST_AGREEMENT = 365 * DAY;

export const Detail = z.enum(['blurred', 'readable']);
export type Detail = z.infer<typeof Detail>;

/** The widest that each can be. From 1920 px to 96, a headline can't be read and a photo can still be recognised. */
export const IMAGE_WIDTHS: Record<Detail, number> = { blurred: 96, readable: 1280 };

export const TimeZone = z.string('is missing').check(z.refine(isTimeZone, 'must be a name such as Europe/London'));

/** Whole hours of one day. Equal ends mean that the day is free. */
const Hours = z
  .object({ from: between(0, 24), to: between(0, 24) })
  .check(z.refine(({ from, to }) => from <= to, 'must not end before they start'));
export type Hours = z.infer<typeof Hours>;

export const Terms = z.object({
  intervalMinutes: between(1, 30, 'must be a whole number from 1 to 30'),
  detail: Detail,
  /** Monday first. */
  hours: z.array(Hours).check(z.length(7, 'must cover seven days')),
  timeZone: TimeZone,
  privateSites: listOf(z.string().check(z.regex(SITE_PATTERN, 'must be a site’s name')), MOST_PRIVATE_SITES),
  keepDays: between(1, 365, 'must be a whole number from 1 to 365'),
  endsAt: Moment,
  reminders: z.boolean(),
  allowance: z.object({
    megabytes: z.nullable(between(1, 10_000, 'must be a whole number from 1 to 10,000')),
    hours: z.nullable(between(1, 24, 'must be a whole number from 1 to 24')),
    exempt: z.boolean(),
  }),
});
export type Terms = z.infer<typeof Terms>;

export function defaultTerms(timeZone: string, now: number): Terms {
  return {
    intervalMinutes: 5,
    detail: 'blurred',
    hours: Array.from({ length: 7 }, () => ({ from: 0, to: 24 })),
    timeZone,
    privateSites: SUPPORT_SITES,
    keepDays: 30,
    endsAt: now + LONGEST_AGREEMENT,
    reminders: false,
    allowance: { megabytes: null, hours: null, exempt: false },
  };
}

export function endDateFault({ endsAt }: Terms, now: number): string | undefined {
  if (endsAt <= now) return 'The end date has passed. Choose a day in the next year.';
  if (endsAt > now + LONGEST_AGREEMENT + DAY) return 'The end date can be a year off at most. Choose an earlier day.';
  return undefined;
}

export function isWithinHours({ hours, timeZone }: Terms, now: number): boolean {
  const { weekday, hour } = wallClock(now, timeZone);
  const today = hours[weekday];
  return today !== undefined && today.from <= hour && hour < today.to;
}

function lower(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.min(a, b);
}

function overlap(a: Hours, b: Hours = a): Hours {
  if (b.from === b.to) return b;
  const from = Math.max(a.from, b.from);
  return a.from === a.to ? a : { from, to: Math.max(from, Math.min(a.to, b.to)) };
}

/** The current terms with every part of a proposal that monitors less, and none that monitors more. */
export function narrowed(current: Terms, proposed: Terms): Terms {
  const uncovered = current.privateSites.filter(
    (site) => !proposed.privateSites.some((wide) => isOnDomain(site, wide)),
  );
  const privateSites = [...proposed.privateSites, ...uncovered].sort();
  return {
    intervalMinutes: Math.max(current.intervalMinutes, proposed.intervalMinutes),
    detail: proposed.detail === 'blurred' ? 'blurred' : current.detail,
    hours: current.hours.map((day, weekday) => overlap(day, proposed.hours[weekday])),
    timeZone: current.timeZone,
    privateSites: privateSites.length > MOST_PRIVATE_SITES ? current.privateSites : privateSites,
    keepDays: Math.min(current.keepDays, proposed.keepDays),
    endsAt: Math.min(current.endsAt, proposed.endsAt),
    reminders: current.reminders && proposed.reminders,
    allowance: {
      megabytes: lower(current.allowance.megabytes, proposed.allowance.megabytes),
      hours: lower(current.allowance.hours, proposed.allowance.hours),
      exempt: current.allowance.exempt && proposed.allowance.exempt,
    },
  };
}
