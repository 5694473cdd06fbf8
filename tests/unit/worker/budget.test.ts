import { expect, test } from 'vitest';
import { followClock } from '../../../src/device/clock.ts';
import { withMemory } from '../../../src/events/ledger.ts';
import { settle } from '../../../src/events/rules.ts';
import { affords, spent } from '../../../src/sync/thrift.ts';
import { DAY, HOUR } from '../../../src/time/time.ts';
import { MONDAY_NOON, rulesFor } from '../../support/ledger.ts';

/** Each step is a commit by a worker that stays awake. */
function afterJumps(state, jumps, each) {
  for (const ahead of jumps) {
    const now = MONDAY_NOON + ahead;
    const next = followClock(state, now, 0);
    state = { ...next, ledger: settle(next.ledger, now), clock: { ...next.clock, seenAt: now } };
    each(state, now);
  }
  return state;
}

test.each([-2 * HOUR, -200 * DAY, 200 * DAY])(
  'a spent budget and a reached cap survive a jump of %d ms and back',
  (jump) => {
    const { ledger } = rulesFor({ allowance: { megabytes: null, hours: 1, exempt: false } }).wait(0);
    const state = {
      ledger: withMemory(ledger, { used: { ...ledger.memory.used, minutes: 60 } }),
      mailbox: { spending: spent([], 'phone', 57, MONDAY_NOON - HOUR) },
      clock: { seenAt: MONDAY_NOON },
    };
    const isHeld = ({ ledger, mailbox }, now) => [
      !affords(mailbox.spending, 'phone', 1, now),
      ledger.status.usedUp !== null,
    ];
    const after = afterJumps(state, [jump, 0], (each, now) => expect(isHeld(each, now)).toEqual([true, true]));
    afterJumps(after, [DAY + 2 * HOUR], (each, now) => expect(isHeld(each, now)).toEqual([false, false]));
  },
);

test('a pause and a quiet that the first edition stored under a wrong clock end', () => {
  const { ledger } = rulesFor();
  const until = MONDAY_NOON + 200 * DAY;
  const status = {
    ...ledger.status,
    pausedUntil: until,
    quiet: { child: { by: 'Robin', lasting: 'day', until }, parent: null },
  };
  afterJumps({ ledger: { ...ledger, status } }, [0], (state) =>
    expect(state.ledger.status).toMatchObject({ pausedUntil: null, quiet: { child: null } }),
  );
});
