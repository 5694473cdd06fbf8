import { LONGEST_PAUSE } from '../events/actions.ts';
import { carryAllowance } from '../events/allowance.ts';
import { type Ledger, record, withMemory, withStatus } from '../events/ledger.ts';
import { shiftQuiet } from '../events/quiet.ts';
import { noteUptime } from '../events/uptime.ts';
import { type Clock, disagree } from '../sync/clock.ts';
import { DAY, HOUR, LONGEST_PLAIN_GAP, MINUTE, TIME_TO_PUT_RIGHT } from '../time/time.ts';
import { type DeviceState, isActive } from './state.ts';

// A clock that goes back has been set. One that goes forward may have been, or the computer was asleep or shut.

export const LEAST_MOVE = MINUTE;
const LONGEST_SLEEP = 30 * DAY;

type Shift = (moment: number) => number;
type Running = DeviceState & { ledger: Ledger };

const withClock = (state: Running, change: Clock): Running => ({ ...state, clock: { ...state.clock, ...change } });

/** The hourly limit on alerts, the day's allowance, and the mailbox's budget. */
function shiftLimits(state: Running, shift: Shift, now: number): Running {
  const { ledger, mailbox } = state;
  const alertedAt = Object.fromEntries(Object.entries(ledger.memory.alertedAt).map(([side, at]) => [side, shift(at)]));
  // Whichever way the clock was wrong, what may have been sent today goes on counting.
  const spending = mailbox?.spending.map((each) => ({
    ...each,
    at: each.at > now ? shift(each.at) : Math.max(each.at, shift(each.at)),
  }));
  const refusals = mailbox?.refusals && { ...mailbox.refusals, at: shift(mailbox.refusals.at) };
  return {
    ...state,
    ledger: carryAllowance(withMemory(ledger, { alertedAt }), now),
    mailbox: mailbox && spending && { ...mailbox, spending, refusals },
  };
}

/** Moves every stored moment with the clock, so that each duration has as long to run as it had. */
function moved(before: Running, by: number, shift: Shift, unseen: boolean, now: number): Running {
  // A stretch of running time is dated by the old clock, so it goes into the record before the change does.
  const noted = isActive(before) ? noteUptime(before.ledger, now) : before.ledger;
  const state = shiftLimits({ ...before, ledger: noted }, shift, now);
  const { pausedUntil, vpnSince, terms } = state.ledger.status;
  const ledger = withStatus(shiftQuiet(state.ledger, by), {
    pausedUntil: pausedUntil && pausedUntil + by,
    vpnSince: vpnSince && shift(vpnSince),
  });
  const undidEnd = ledger.memory.endRecorded && now < terms.endsAt;
  const change = {
    type: 'clock_changed',
    shift: by,
    ...(unseen && { unseen }),
    ...(undidEnd && { undidEnd }),
  } as const;
  const { pairing, review, ranAt, probedAt, reachedAt } = state;
  return {
    ...state,
    ledger: isActive(before) && disagree(by) ? record(ledger, change, now) : ledger,
    pairing: pairing && {
      ...pairing,
      awaited: pairing.awaited?.map((sent) => ({ ...sent, sentAt: shift(sent.sentAt) })),
    },
    review: review && { ...review, since: shift(review.since) },
    ranAt: ranAt && shift(ranAt),
    probedAt: probedAt && shift(probedAt),
    reachedAt: reachedAt && shift(reachedAt),
    hubAhead: undefined,
  };
}

const shiftBy =
  (by: number, now: number): Shift =>
  (moment) =>
    Math.max(0, Math.min(moment + by, now));

function setBack(state: Running, by: number, unseen: boolean, now: number): Running {
  const { leap, setBackBy = 0 } = state.clock ?? {};
  const meetsHub = !disagree((state.hubAhead ?? 0) - by);
  const wasAhead = leap !== undefined || meetsHub;
  // What happened before a clock ran ahead has its true time already.
  const shift: Shift = (moment) => (wasAhead && moment <= now ? moment : shiftBy(by, now)(moment));
  return withClock(moved(state, by, shift, unseen, now), {
    leap: leap && leap.by + by > HOUR ? { ...leap, by: leap.by + by, at: leap.at + by } : undefined,
    setBackBy: meetsHub ? undefined : Math.max(0, setBackBy - by - (leap?.by ?? 0)),
  });
}

/** A short gap is usually sleep, so it has to match closely. */
const makesUp = (gap: number, behind: number): boolean =>
  behind > LONGEST_PLAIN_GAP ? gap >= behind - DAY : disagree(behind) && Math.abs(gap - behind) <= 2 * MINUTE;

/** How much of a gap puts right a clock that was behind, by its own account or the hub's, either of which may be wrong. */
function correctionIn(gap: number, { clock, hubAhead = 0 }: Running): number {
  const accounts = [clock?.setBackBy ?? 0, hubAhead > LONGEST_PLAIN_GAP ? hubAhead : 0];
  return Math.max(0, ...accounts.filter((behind) => makesUp(gap, behind)).map((behind) => Math.min(gap, behind)));
}

function wentForward(state: Running, gap: number, unseen: boolean, now: number): Running {
  const by = correctionIn(gap, state);
  if (by) {
    const putRight = withClock(moved(state, by, shiftBy(by, now), false, now), { setBackBy: undefined });
    return wentForward(putRight, gap - by, unseen, now);
  }
  const { leap } = state.clock ?? {};
  if (gap > LONGEST_PLAIN_GAP) {
    const limited = !unseen && gap > LONGEST_SLEEP ? shiftLimits(state, shiftBy(gap, now), now) : state;
    return withClock(limited, { leap: { by: (leap?.by ?? 0) + gap, at: now, disputed: false } });
  }
  const isBelieved = leap && !leap.disputed && now - leap.at >= TIME_TO_PUT_RIGHT;
  return isBelieved ? withClock(state, { leap: undefined }) : state;
}

/** `awake` is how long this worker has run since the last commit, if that was its own. */
export function followClock(state: DeviceState, now: number, awake?: number): DeviceState {
  const { ledger, clock, ranAt } = state;
  if (!ledger) return state;
  const gap = Math.round(now - (clock?.seenAt ?? ranAt ?? state.expiredAt ?? now) - (awake ?? 0));
  const next = (gap <= -LEAST_MOVE ? setBack : wentForward)({ ...state, ledger }, gap, awake === undefined, now);
  // The first edition stored a pause as it was, however wrong the clock.
  const isOverlong = (next.ledger.status.pausedUntil ?? 0) > now + LONGEST_PAUSE + LEAST_MOVE;
  return isOverlong ? { ...next, ledger: withStatus(next.ledger, { pausedUntil: now }) } : next;
}

/** An end date that only a leap has passed isn't announced. Monitoring stops all the same, unless the hub disputes it. */
export function doubtEnd(ledger: Ledger, { leap }: Clock = {}, now: number): Ledger {
  const { endsAt } = ledger.status.terms;
  const isInDoubt = leap && !ledger.status.left && now >= endsAt && now - leap.by < endsAt;
  const endInDoubt = isInDoubt ? (leap.disputed ? 'disputed' : 'unconfirmed') : undefined;
  return endInDoubt === ledger.status.endInDoubt ? ledger : withStatus(ledger, { endInDoubt });
}
