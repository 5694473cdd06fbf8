import { isIn, type Span, totalTime } from '../time/spans.ts';
import { DAY, MINUTE, wallClock } from '../time/time.ts';
import { DAY_ENDS, type Day, daysIn, isPastMidnight } from './calendar.ts';
import { type DayFacts, deviceDays, samplesOf } from './device-days.ts';
import type { Summary, SummaryDay } from './schema.ts';
import { type Sample, sum, timeBySite } from './sessions.ts';
import { type Source, spanBefore } from './source.ts';

/** No agreement keeps a record for longer. */
export const LONGEST_RECORD = 366 * DAY;

/** Each sample's minutes, shared with the other devices that were in use at the same time. */
function sharedMinutes(devices: Sample[][]): { at: number; minutes: number }[] {
  return devices.flatMap((own) =>
    own.map(({ at, minutes }) => {
      const isInUse = (samples: Sample[]): boolean =>
        samples === own || samples.some((other) => Math.abs(other.at - at) <= (other.minutes * MINUTE) / 2);
      return { at, minutes: minutes / devices.filter(isInUse).length };
    }),
  );
}

function childsDay(day: Day, devices: DayFacts[], timeZone: string): SummaryDay {
  const shares = sharedMinutes(devices.map(({ samples }) => samples));
  const hours = Array<number>(24).fill(0);
  for (const { at, minutes } of shares) {
    const place = (wallClock(at, timeZone).hour - DAY_ENDS + 24) % 24;
    hours[place] = (hours[place] ?? 0) + minutes;
  }
  const lastMoments = devices.flatMap(({ samples }) => samples.at(-1)?.at ?? []);
  return {
    ...day,
    minutes: Math.round(sum(hours)),
    hours: hours.map((minutes) => Math.min(60, Math.round(minutes))),
    lastAt: lastMoments.length > 0 ? Math.max(...lastMoments) : null,
    vpn: devices.some(({ sawVpn }) => sawVpn),
    kept: devices.some(({ kept }) => kept),
    whole: devices.some(({ whole }) => whole),
    awaited: devices.some(({ shown }) => shown.awaited),
    devices: devices.map(({ shown }) => shown),
  };
}

function minutesADay(days: SummaryDay[]): number | null {
  const whole = days.filter((day) => day.whole);
  return whole.length > 0 ? Math.round(sum(whole.map(({ minutes }) => minutes)) / whole.length) : null;
}

/** What a child's devices recorded in `span`, set against the span before. Both sides show this and nothing else. */
export function summarise(sources: Source[], span: Span, timeZone: string, now: number): Summary {
  const readers = sources.map((source) => {
    const samples = samplesOf(source);
    return { samples, factsOf: deviceDays(source, samples, now) };
  });
  function read(part: Span) {
    const recorded = { from: Math.max(part.from, now - LONGEST_RECORD), to: Math.min(part.to, now + 1) };
    const facts = daysIn(recorded, timeZone).map((day) => ({
      day,
      devices: readers.map(({ factsOf }) => factsOf(day, part)),
    }));
    return {
      samples: readers.flatMap(({ samples }) => samples.filter(({ at }) => isIn(part, at))),
      days: facts.map(({ day, devices }) => childsDay(day, devices, timeZone)),
      facts: facts.flatMap(({ devices }) => devices),
    };
  }
  const count = (type: string): number =>
    sum(sources.map(({ events }) => events.filter((event) => event.type === type && isIn(span, event.at)).length));

  const [{ samples, days, facts }, before] = [read(span), read(spanBefore(span))];
  const sites = timeBySite(samples);
  const known = new Set(before.samples.map(({ site }) => site));
  const canCompare = before.days.some(({ whole }) => whole) && before.days.every(({ kept }) => kept);
  return {
    ...span,
    timeZone,
    minutes: sum(days.map(({ minutes }) => minutes)),
    minutesADay: minutesADay(days),
    minutesADayBefore: minutesADay(before.days),
    sites,
    newSites: canCompare ? sites.map(({ site }) => site).filter((site) => !known.has(site)) : [],
    lateNights: days.filter(({ lastAt }) => lastAt !== null && isPastMidnight(lastAt, timeZone)).length,
    screenshots: samples.length,
    waitingScreenshots: sum(sources.map(({ status, waitingScreenshots }) => (status.left ? 0 : waitingScreenshots))),
    pauses: count('paused'),
    episodes: count('vpn_detected'),
    vpnMinutes: Math.round(totalTime(facts.flatMap(({ shown }) => shown.vpn)) / MINUTE),
    vpnUnmeasured: facts.some(({ vpnUnmeasured }) => vpnUnmeasured),
    days,
  };
}
