import type { VNode } from 'preact';
import { dayWords, minutesWords } from '../../messages/format.ts';
import { weekText as text } from '../../messages/week.ts';
import type { SummaryDay } from '../../summary/schema.ts';
import type { Href } from './place.ts';

/** An hour or less never fills the chart. */
const LEAST_SCALE = 60;

export function dayInWords({ date, minutes, kept, awaited }: SummaryDay): string {
  const day = dayWords(date, 'full');
  if (minutes) return (awaited ? text.day.atLeast : text.day.about)({ day, span: minutesWords(minutes) });
  if (!kept) return text.day.notKept({ day });
  return (awaited ? text.day.awaited : text.day.nothing)({ day });
}

/** A bar for each day, which opens it. */
export function Bars({ days, chosen, href }: { days: SummaryDay[]; chosen?: string; href: Href }): VNode {
  const scale = Math.max(LEAST_SCALE, ...days.map(({ minutes }) => minutes));
  return (
    <ul class="bars" aria-label={text.days()}>
      {days.map((day) => (
        <li key={day.date}>
          <a
            href={href({ day: day.date, see: 'day' })}
            title={dayInWords(day)}
            aria-current={day.date === chosen ? 'date' : undefined}
          >
            <span class="unseen">{dayInWords(day)}</span>
            <span class={day.awaited ? 'column awaited' : 'column'}>
              {day.kept && <span style={{ height: `${(day.minutes / scale) * 100}%` }} />}
            </span>
            <small aria-hidden="true">{dayWords(day.date, 'initials')}</small>
            <small class="tag">{day.vpn && text.vpnTag()}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}
