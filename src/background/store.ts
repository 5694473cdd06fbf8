import { deepEqual } from 'fast-equals';
import pLimit from 'p-limit';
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
  state.ledger ? { ...state, ledger: settle(state.ledger, now) } : state;

/** The one way that state changes: one at a time, with its new events and their outbox entries in the same transaction. */
export function update(decide: Decide): Promise<DeviceState> {
  return exclusively(async () => {
    const now = Date.now();
    const before = await readState();
    const change = await decide(settled(before, now), now);
    if (!change) return before;

    const next = settled(change.state, now);
    const after = { ...next, ledger: next.ledger && { ...next.ledger, fresh: [] } };
    const fresh = (next.ledger?.fresh ?? []).map((event) => ({ ...event }));
    // Most checks find nothing new, and a commit is the costliest part of one.
    if (!change.writes?.length && fresh.length === 0 && deepEqual(after, before)) return before;
    await commit(...(change.writes ?? []), addEvents(fresh), enqueue(after.pairing ? fresh : []), putState(after));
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
