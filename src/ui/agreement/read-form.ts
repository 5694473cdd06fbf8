import { Terms } from '../../agreement/terms.ts';
import { readSites } from '../../privacy/sites.ts';
import { parse } from '../../protocol/parse.ts';
import { Problem } from '../../protocol/problem.ts';
import { DAY, WEEKDAYS, wallClock } from '../../time/time.ts';
import type { FormValues } from '../controls.tsx';

export const endDay = ({ endsAt, timeZone }: Terms): string => wallClock(endsAt, timeZone).day;

export function readTerms(value: FormValues, current: Terms): Terms {
  const { sites, unreadable } = readSites(value('privateSites'));
  if (unreadable.length) {
    throw new Problem(
      'bad_request',
      `“${unreadable[0]}” isn’t a site’s name. Write it like example.org, or paste a link to it.`,
    );
  }
  const limit = (name: string): number | null => (value(name) ? Number(value(name)) : null);
  // Moving by whole days keeps the time of day, so an untouched date changes nothing.
  const daysLater = Math.round((Date.parse(value('ends')) - Date.parse(endDay(current))) / DAY);
  return parse(Terms, {
    intervalMinutes: Number(value('intervalMinutes')),
    detail: value('detail'),
    hours: WEEKDAYS.map((day) => ({ from: Number(value(`${day}-from`)), to: Number(value(`${day}-to`)) })),
    timeZone: value('timeZone'),
    privateSites: sites,
    keepDays: Number(value('keepDays')),
    endsAt: current.endsAt + daysLater * DAY,
    reminders: Boolean(value('reminders')),
    allowance: { megabytes: limit('megabytes'), hours: limit('allowedHours'), exempt: Boolean(value('exempt')) },
  });
}
