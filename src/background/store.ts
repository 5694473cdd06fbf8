import { deepEqual } from 'fast-equals';
import pLimit from 'p-limit';
import { doubtEnd, followClock, LEAST_MOVE } from '../device/clock.ts';
import { commit, putState, readState, type Write } from '../device/database.ts';
import { enqueue } from '../device/outbox.ts';
import { addEvents } from '../device/record.ts';
import { type DeviceState, isActive } from '../device/state.ts';
import type { RecordEvent } from '../events/event.ts';
import type { Ledger } from '../events/ledger.ts';
import { settle } from '../events/rules.ts';

export interface Change {
  state: DeviceState;
  writes?: Write[];
  /** Events from the hub that `writes` adds. */
  heard?: RecordEvent[];
}

export interface Committed {
  before: DeviceState;
  after: DeviceState;
  events: RecordEvent[];
}

type Decide = (state: DeviceState, now: number) => Change | undefined | Promise<Change | undefined>;

const listeners: ((committed: Committed) => void)[] = [];
const exclusively = pLimit(1);

export function afterCommit(listener: (committed: Committed) => void): void {
  listeners.push(listener);
}

const settled = (state: DeviceState, now: number): DeviceState =>
  state.ledger ? { ...state, ledger: settle(doubtEnd(state.ledger, state.clock, now), now) } : state;

/** Both clocks at this worker's last commit. The steady one can't be set, and may stand still while the computer sleeps. */
let committedAt: { wall: number; steady: number } | undefined;

export function hasClockGoneBack(): boolean {
  if (!committedAt) return false;
  return Date.now() - committedAt.wall - (performance.now() - committedAt.steady) <= -LEAST_MOVE;
}

/** The one way that state changes: one at a time, with its new events and their outbox entries in the same transaction. */
export function update(decide: Decide): Promise<DeviceState> {
  return exclusively(async () => {
    const [now, steady] = [Date.now(), performance.now()];
    const before = await readState();
    const awake = committedAt && committedAt.wall === before.clock?.seenAt ? steady - committedAt.steady : undefined;
    const change = await decide(settled(followClock(before, now, awake), now), now);
    if (!change) return before;

    const next = settled(change.state, now);
    const changed = { ...next, ledger: next.ledger && { ...next.ledger, fresh: [] } };
    const fresh = (next.ledger?.fresh ?? []).map((event) => ({ ...event }));
    // Most checks find nothing new, and a commit is the costliest part of one.
    if (!change.writes?.length && fresh.length === 0 && deepEqual(changed, before)) return before;
    const after = changed.ledger ? { ...changed, clock: { ...changed.clock, seenAt: now } } : changed;
    await commit(...(change.writes ?? []), addEvents(fresh), enqueue(after.pairing ? fresh : []), putState(after));
    committedAt = { wall: now, steady };
    for (const listener of listeners) listener({ before, after, events: [...(change.heard ?? []), ...fresh] });
    return after;
  });
}

/** Applies a rule, if monitoring has been agreed and not ended. */
export function apply(rule: (ledger: Ledger, now: number) => Ledger): Promise<DeviceState> {
  return update((state, now) =>
    isActive(state) ? { state: { ...state, ledger: rule(state.ledger, now) } } : undefined,
  );
}
