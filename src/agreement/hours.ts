import { deepEqual } from 'fast-equals';
import * as z from 'zod/mini';
import { faultText } from '../messages/faults.ts';
import { nameList, weekdayWords } from '../messages/format.ts';
import { termText } from '../messages/terms.ts';
import { between, listOf } from '../schema/fields.ts';

export const DAYS_IN_WEEK = 7;
const HOURS_IN_WEEK = DAYS_IN_WEEK * 24;

/** Whole hours of the clock. Equal ends are no time at all. */
export interface HourSpan {
  from: number;
  to: number;
}

const ENDS = { from: between(0, 24), to: between(0, 24) };
const forwards = z.refine<HourSpan>(({ from, to }) => from <= to, { error: () => faultText.backwards() });

/** From midnight to midnight. Two spans of its own and the end of the night before make three at most. */
export const Day = z.object({ ...ENDS, also: z.optional(listOf(z.object(ENDS).check(forwards), 2)) }).check(forwards);
export type Day = z.infer<typeof Day>;

/** Monday first. */
export const weekOf = <Each extends z.ZodMiniType>(day: Each): z.ZodMiniArray<Each> =>
  z.array(day).check(z.length(DAYS_IN_WEEK, { error: () => faultText.week() }));

const spansOf = ({ from, to, also = [] }: Day): HourSpan[] => [{ from, to }, ...also];

const numbersIn = ({ from, to }: HourSpan): number[] => Array.from({ length: to - from }, (_, hour) => from + hour);

export const hoursOf = (day: Day): number[] => [...new Set(spansOf(day).flatMap(numbersIn))].sort((a, b) => a - b);

export const sameHours = (a: Day, b: Day): boolean => deepEqual(hoursOf(a), hoursOf(b));

export const covers = (week: Day[], weekday: number, hour: number): boolean =>
  hoursOf(week[weekday] ?? { from: 0, to: 0 }).includes(hour);

function joined(hours: number[]): HourSpan[] {
  const spans: HourSpan[] = [];
  for (const hour of hours) {
    const last = spans.at(-1);
    if (last?.to === hour) last.to++;
    else spans.push({ from: hour, to: hour + 1 });
  }
  return spans;
}

/** From each day's spans as people say them, where one that ends before it starts runs past midnight. */
export function weekFromSpans(days: HourSpan[][]): Day[] {
  const hours = new Set(
    days.flatMap((spans, weekday) =>
      spans
        .flatMap(({ from, to }) => numbersIn({ from, to: to < from ? to + 24 : to }))
        .map((hour) => (weekday * 24 + hour) % HOURS_IN_WEEK),
    ),
  );
  return days.map((_, weekday) => {
    const own = numbersIn({ from: 0, to: 24 }).filter((hour) => hours.has(weekday * 24 + hour));
    const [first = { from: 0, to: 0 }, ...also] = joined(own);
    return also.length ? { ...first, also } : first;
  });
}

/** The reverse: the small hours go with the evening that they continue. */
export function spansFromWeek(week: Day[]): HourSpan[][] {
  const days = week.map((day) => joined(hoursOf(day)));
  for (const [weekday, spans] of days.entries()) {
    const next = days[(weekday + 1) % DAYS_IN_WEEK] ?? [];
    const [evening, night] = [spans.at(-1), next[0]];
    if (evening?.to !== 24 || night?.from !== 0 || night.to >= evening.from) continue;
    evening.to = night.to;
    next.shift();
  }
  return days;
}

export const hourWords = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

function spanWords({ from, to }: HourSpan): string {
  return to - from === 24 ? termText.allDay() : termText.span({ from: hourWords(from), to: hourWords(to) });
}

const dayWords = (spans: HourSpan[] = []): string =>
  spans.length ? nameList(spans.map(spanWords)) : termText.freeDay();

const isSameEachDay = (days: HourSpan[][]): boolean => days.every((spans) => deepEqual(spans, days[0]));

export function weekWords(week: Day[]): string {
  const days = spansFromWeek(week);
  if (isSameEachDay(days)) return termText.everyDay({ hours: dayWords(days[0]) });
  return days
    .map((spans, weekday) => termText.onDay({ day: weekdayWords(weekday), hours: dayWords(spans) }))
    .join(', ');
}

export const withDays = (week: Day[], days: (Day | null)[]): Day[] => week.map((day, weekday) => days[weekday] ?? day);

/** A line for each day that differs, since one day is hard to find in two whole weeks. Nothing if every day is alike. */
export function changedDayWords(before: Day[], after: Day[]): string[] | undefined {
  const [was, now] = [spansFromWeek(before), spansFromWeek(after)];
  if (isSameEachDay(was) && isSameEachDay(now)) return undefined;
  return now.flatMap((spans, weekday) =>
    deepEqual(spans, was[weekday])
      ? []
      : termText.dayChanged({ day: weekdayWords(weekday), now: dayWords(spans), was: dayWords(was[weekday]) }),
  );
}
