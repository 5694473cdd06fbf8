import type { VNode } from 'preact';
import { type Span, totalTime } from '../../events/episodes.ts';
import { atMostWords, counted } from '../../messages/format.ts';
import { dayName } from './days.ts';

export interface DayFacts {
  day: Span;
  screenshots: { id: string; at: number }[];
  episodes: Span[];
}

export function dayWords({ screenshots, episodes }: DayFacts): string {
  const vpn = episodes.length ? `, VPN for ${atMostWords(totalTime(episodes))}` : '';
  return counted(screenshots.length, 'screenshot') + vpn;
}

export function Week({ days, chosen, choose }: { days: DayFacts[]; chosen: Span; choose(at: number): void }): VNode {
  const busiest = Math.max(1, ...days.map(({ screenshots }) => screenshots.length));
  return (
    <ul class="week" aria-label="The week at a glance">
      {days.map((facts) => {
        const { from } = facts.day;
        return (
          <li key={from}>
            <button
              type="button"
              aria-pressed={from === chosen.from}
              title={`${dayName(from)}: ${dayWords(facts)}`}
              onClick={() => choose(from)}
            >
              <small>{new Date(from).toLocaleDateString(undefined, { weekday: 'short' })}</small>
              <strong>{new Date(from).getDate()}</strong>
              <span class="gauge">
                <span style={{ height: `${(facts.screenshots.length / busiest) * 100}%` }} />
              </span>
              <small class="tag">{facts.episodes.length > 0 && 'VPN'}</small>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** Midnight to midnight, with a span for each VPN episode and a mark for each screenshot. */
export function DayBar(facts: DayFacts): VNode {
  const { day, episodes, screenshots } = facts;
  const share = (length: number): string => `${(length / (day.to - day.from)) * 100}%`;
  return (
    <div class="day-bar" role="img" aria-label={dayWords(facts)}>
      <div class="track">
        {episodes.map(({ from, to }) => (
          <span key={from} class="episode" style={{ left: share(from - day.from), width: share(to - from) }} />
        ))}
        {screenshots.map(({ id, at }) => (
          <span key={id} class="mark" style={{ left: share(at - day.from) }} />
        ))}
      </div>
      <div class="hours">
        {['00', '06', '12', '18', '24'].map((hour) => (
          <small key={hour}>{hour}</small>
        ))}
      </div>
    </div>
  );
}
