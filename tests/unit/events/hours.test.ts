import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween, changeWords } from '../../../src/agreement/changes.ts';
import { spansFromWeek, weekFromSpans, weekWords } from '../../../src/agreement/hours.ts';
import { isWithinHours, StatedTerms } from '../../../src/agreement/terms.ts';
import { DAY, HOUR } from '../../../src/time/time.ts';
import { MONDAY_NOON, TERMS } from '../../support/ledger.ts';

const MONDAY = MONDAY_NOON - 12 * HOUR;
const spans = (...ends) => ends.map(([from, to]) => ({ from, to }));
const only = (weekday, ...ends) =>
  Array(7)
    .fill([])
    .with(weekday, spans(...ends));

function hoursOn(hours, weekday) {
  const clock = Array.from({ length: 24 }, (_, hour) => hour);
  return clock.filter((hour) => isWithinHours({ ...TERMS, hours }, MONDAY + weekday * DAY + hour * HOUR));
}

test('a day can have two spans, with nothing between them', () => {
  const week = weekFromSpans(Array(7).fill(spans([7, 8], [16, 19])));
  expect(hoursOn(week, 2)).toEqual([7, 16, 17, 18]);
  expect(weekWords(week)).toBe('Every day, 07:00–08:00 and 16:00–19:00');
});

test.each([4, 6])('a span past midnight on day %i runs into the next day, and is read out as one', (weekday) => {
  const week = weekFromSpans(only(weekday, [22, 2]));
  expect([hoursOn(week, weekday), hoursOn(week, (weekday + 1) % 7)]).toEqual([
    [22, 23],
    [0, 1],
  ]);
  expect(spansFromWeek(week)).toEqual(only(weekday, [22, 2]));
});

test('a later night is shown as a change to its evening', () => {
  const [before, after] = [23, 2].map((to) => ({ hours: weekFromSpans(only(4, [18, to])) }));
  expect(changeWords(before, changesBetween(before, after))).toEqual(['Hours on Fri: 18:00–02:00 (was: 18:00–23:00)']);
});

test('a change to every day alike is one line', () => {
  const hours = weekFromSpans(Array(7).fill(spans([8, 20])));
  expect(changeWords(TERMS, { hours })).toEqual(['Hours: Every day, 08:00–20:00 (was: Every day, all day)']);
});

const span = fc.record({ from: fc.nat(24), to: fc.nat(24) });
const anyWeek = fc.array(fc.array(span, { maxLength: 2 }), { minLength: 7, maxLength: 7 }).map(weekFromSpans);

test('whatever two spans are chosen for each day are valid terms, and the form shows them back unchanged', () => {
  fc.assert(
    fc.property(anyWeek, (hours) => {
      expect(StatedTerms.safeParse({ ...TERMS, hours }).success).toBe(true);
      expect(weekFromSpans(spansFromWeek(hours))).toEqual(hours);
    }),
    { numRuns: 500 },
  );
});

test('no change of hours goes unmentioned', () => {
  fc.assert(
    fc.property(anyWeek, anyWeek, fc.nat(6), (hours, other, weekday) => {
      const changes = changesBetween({ hours }, { hours: hours.with(weekday, other[weekday]) });
      expect(changeWords({ hours }, changes).length > 0).toBe('hours' in changes);
    }),
  );
});
