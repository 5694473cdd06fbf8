import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Day, type HourSpan, hourWords, spansFromWeek } from '../../agreement/hours.ts';
import { agreementText as text } from '../../messages/agreement.ts';
import { weekdayWords } from '../../messages/format.ts';

const CLOCK = Array.from({ length: 25 }, (_, hour) => hour);
const EMPTY: HourSpan = { from: 0, to: 0 };

export const spanField = (weekday: number, place: number, end: keyof HourSpan): string => `${end}-${weekday}-${place}`;

interface DayProps {
  weekday: number;
  spans: HourSpan[];
  setSpans(spans: HourSpan[]): void;
}

function HoursOfDay({ weekday, spans, setSpans }: DayProps): VNode {
  const day = weekdayWords(weekday);
  const select = (span: HourSpan, place: number, end: keyof HourSpan): VNode => (
    <select
      name={spanField(weekday, place, end)}
      aria-label={(place ? { from: text.secondFrom, to: text.secondTo } : text)[end]({ day })}
      value={span[end]}
      onInput={({ currentTarget }) => setSpans(spans.with(place, { ...span, [end]: Number(currentTarget.value) }))}
    >
      {CLOCK.map((hour) => (
        <option key={hour} value={hour}>
          {hourWords(hour)}
        </option>
      ))}
    </select>
  );
  return (
    <div class="hours-of-day">
      <span>{day}</span>
      <div class="row">
        {spans.map((span, place) => (
          <span key={place}>
            {text.spanEnds.rich({ from: select(span, place, 'from'), to: select(span, place, 'to') })}
          </span>
        ))}
        {spans.length < 2 && (
          <button
            type="button"
            title={text.addSpanTo({ day })}
            aria-label={text.addSpanTo({ day })}
            onClick={() => setSpans([...spans, EMPTY])}
          >
            +
          </button>
        )}
      </div>
    </div>
  );
}

export function HoursFields({ hours }: { hours: Day[] }): VNode {
  const [days, setDays] = useState(() => spansFromWeek(hours).map((spans) => (spans.length ? spans : [EMPTY])));
  return (
    <>
      {days.map((spans, weekday) => (
        <HoursOfDay
          key={weekday}
          weekday={weekday}
          spans={spans}
          setSpans={(own) => setDays(days.with(weekday, own))}
        />
      ))}
      <div class="row">
        <button type="button" onClick={() => setDays(days.map((spans) => days[0] ?? spans))}>
          {text.likeMonday()}
        </button>
      </div>
      <small>{text.hoursHint()}</small>
    </>
  );
}
