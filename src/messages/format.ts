import { DAY, HOUR, MINUTE } from '../time/time.ts';
import { locale } from './language.ts';
import { timeText } from './time.ts';

export const nameList = (names: string[]): string => new Intl.ListFormat(locale()).format(names);

/** Monday is 0, as it was on the first of January 2024. */
export function weekdayWords(weekday: number): string {
  return new Date(Date.UTC(2024, 0, 1 + weekday)).toLocaleDateString(locale(), { timeZone: 'UTC', weekday: 'short' });
}

export function dateWords(at: number, timeZone: string): string {
  return new Date(at).toLocaleDateString(locale(), { timeZone, day: 'numeric', month: 'long', year: 'numeric' });
}

export function momentWords(at: number, timeZone: string): string {
  const time = new Date(at).toLocaleTimeString(locale(), { timeZone, timeStyle: 'short' });
  return timeText.moment({ time, date: dateWords(at, timeZone) });
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function spanWords(span: number, round = Math.round): string {
  if (span < MINUTE) return timeText.underAMinute();
  if (span < 2 * HOUR) return timeText.minutes({ count: round(span / MINUTE) });
  if (span < 2 * DAY) return timeText.hours({ count: round(span / HOUR) });
  return timeText.days({ count: round(span / DAY) });
}

/** For a span whose ends are only known to lie between two checks. */
export const atMostWords = (span: number): string =>
  timeText.upTo({ span: spanWords(Math.max(span, MINUTE), Math.ceil) });
