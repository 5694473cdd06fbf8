import type { Hours, Terms } from '../agreement/terms.ts';
import { counted, dateWords } from '../messages/format.ts';
import { WEEKDAYS } from '../time/time.ts';

export const DETAIL_WORDS: Record<Terms['detail'], string> = {
  blurred: 'Blurred, with the site’s name',
  readable: 'Readable, with the site’s name and the page’s title',
};

export const hourWords = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

function dayWords({ from, to }: Hours): string {
  if (from === to) return 'off';
  return to - from === 24 ? 'all day' : `${hourWords(from)}–${hourWords(to)}`;
}

function weekWords(hours: Hours[]): string {
  const days = hours.map(dayWords);
  if (new Set(days).size === 1) return `Every day, ${days[0]}`;
  return days.map((words, weekday) => `${WEEKDAYS[weekday]} ${words}`).join(', ');
}

function allowanceWords({ megabytes, hours, exempt }: Terms['allowance']): string {
  const limits = [megabytes && `${megabytes} MB`, hours && counted(hours, 'monitored hour')].filter(Boolean);
  if (exempt) return `This device is exempt${limits.length ? ` from ${limits.join(' and ')}` : ''}`;
  return limits.join(' and ') || 'No limit';
}

export function termWords(terms: Terms): Record<string, string> {
  return {
    Screenshots: `About every ${counted(terms.intervalMinutes, 'minute')}`,
    Detail: DETAIL_WORDS[terms.detail],
    Hours: `${weekWords(terms.hours)} (${terms.timeZone})`,
    'Kept for': counted(terms.keepDays, 'day'),
    Ends: dateWords(terms.endsAt, terms.timeZone),
    'Daily allowance': allowanceWords(terms.allowance),
    'Hourly VPN reminders': terms.reminders ? 'On' : 'Off',
  };
}

/** One line for each difference. Terms with no line between them are the same agreement. */
export function changeWords(before: Terms, after: Terms): string[] {
  const was = termWords(before);
  const changed = Object.entries(termWords(after)).filter(([label, words]) => words !== was[label]);
  const added = after.privateSites.filter((site) => !before.privateSites.includes(site));
  const removed = before.privateSites.filter((site) => !after.privateSites.includes(site));
  return [
    ...changed.map(([label, words]) => `${label}: ${words} (was: ${was[label]})`),
    ...(added.length ? [`Made private: ${added.join(', ')}`] : []),
    ...(removed.length ? [`No longer private: ${removed.join(', ')}`] : []),
  ];
}
