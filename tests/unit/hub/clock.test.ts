import { expect, test } from 'vitest';
import { Clock } from '../../../src/hub/clock/clock.ts';
import { DAY, HOUR, MINUTE } from '../../../src/time/time.ts';

const YEAR = 365 * DAY;

/** A hub's computer, whose clock a device has just agreed with. */
function computer() {
  const it = {
    real: Date.UTC(2027, 0, 1),
    wrongBy: 0,
    uptime: 0,
    run(span) {
      for (let left = span; left > 0; left -= MINUTE) {
        it.real += MINUTE;
        it.uptime += MINUTE;
        it.clock.now();
      }
    },
    restart(off = 0) {
      const saved = it.clock?.reckoning();
      it.real += off;
      it.uptime = 0;
      it.clock = new Clock({ wall: () => it.real + it.wrongBy, uptime: () => it.uptime }, saved);
    },
    /** How far from the real time each of the hub's times is. */
    errors: () => ({ now: it.clock.now() - it.real, trusted: it.clock.trusted() - it.real }),
  };
  it.restart();
  it.clock.hear(it.real);
  return it;
}

const RIGHT = { now: 0, trusted: 0 };

test.for([20 * DAY, YEAR])('a leap of %d ms deletes nothing, and is dropped when a device objects', (leap) => {
  const hub = computer();
  hub.wrongBy = leap;
  hub.run(20 * HOUR);
  expect(hub.errors()).toEqual({ now: leap, trusted: 0 });
  hub.clock.hear(hub.real);
  hub.run(3 * DAY);
  expect([hub.errors(), hub.clock.error()]).toEqual([RIGHT, leap]);
  hub.wrongBy = 0;
  expect([hub.errors(), hub.clock.error()]).toEqual([RIGHT, 0]);
});

test('a device objects to a short leap too, while the hub has kept running', () => {
  const hub = computer();
  hub.wrongBy = 2 * HOUR;
  hub.clock.hear(hub.real);
  expect(hub.errors()).toEqual(RIGHT);
});

test('a clock that goes back is not followed, and a device makes up for the time that the hub was off', () => {
  const hub = computer();
  hub.restart(8 * HOUR);
  hub.wrongBy = -YEAR;
  hub.run(5 * DAY);
  expect(hub.errors()).toEqual({ now: -8 * HOUR, trusted: -8 * HOUR });
  hub.clock.hear(hub.real);
  expect(hub.errors()).toEqual(RIGHT);
});

test('after a holiday the date is right at once, and trusted when a device agrees', () => {
  const hub = computer();
  hub.restart(14 * DAY);
  expect(hub.errors()).toEqual({ now: 0, trusted: -14 * DAY });
  hub.clock.hear(hub.real);
  expect(hub.errors()).toEqual(RIGHT);
});

test('with no device, a leap is trusted a day later, on a hub that is mostly off too', () => {
  const hub = computer();
  hub.restart(14 * DAY);
  hub.run(3 * HOUR);
  expect(hub.clock.isInDoubt()).toBe(true);
  hub.restart(21 * HOUR);
  expect(hub.errors()).toEqual(RIGHT);
});

test('a second leap is no proof of the first', () => {
  const hub = computer();
  for (hub.wrongBy of [YEAR, 2 * YEAR]) hub.run(MINUTE);
  expect(hub.errors().trusted).toBe(0);
});

test.for([-YEAR, -2 * HOUR, 2 * HOUR, YEAR])('a device that is wrong by %d ms moves nothing', (wrongBy) => {
  const hub = computer();
  for (const off of [0, 8 * HOUR]) {
    hub.restart(off);
    hub.clock.hear(hub.real + wrongBy);
    expect(hub.errors()).toEqual(RIGHT);
  }
});

test('when hub and device were wrong together, both being put right is believed', () => {
  const hub = computer();
  hub.wrongBy = YEAR;
  hub.clock.hear(hub.real + YEAR);
  hub.wrongBy = 0;
  hub.clock.hear(hub.real);
  expect([hub.errors(), hub.clock.stepsBack()]).toEqual([RIGHT, { now: YEAR, trusted: YEAR }]);
});
