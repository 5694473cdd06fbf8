import { eventsBefore } from '../device/ages.ts';
import { idsInLane, LANES } from '../device/outbox.ts';
import { eraseRecord, queryEvents } from '../device/record.ts';
import type { DeviceState } from '../device/state.ts';
import type { StoredEvent } from '../events/event.ts';
import { DAY, HOUR, hasPassed, LONGEST_PLAIN_GAP } from '../time/time.ts';
import { withoutEvents } from './forget.ts';
import { type Change, update } from './store.ts';
import { lasting } from './sync/former.ts';

/** A notice that the hub has yet to get stays until it has been delivered, however old. */
async function expiredIds({ pairing }: DeviceState, old: StoredEvent[]): Promise<string[]> {
  const waiting = new Set(pairing ? [...(await idsInLane(LANES.urgent)), ...(await idsInLane(LANES.refused))] : []);
  return old.filter(({ id, type }) => type === 'screenshot' || !waiting.has(id)).map(({ id }) => id);
}

async function withoutExpired(state: DeviceState, old: StoredEvent[]): Promise<Change> {
  if (!state.pairing && (await queryEvents({})).length === old.length) {
    return { state: lasting(state), writes: [eraseRecord] };
  }
  const ids = await expiredIds(state, old);
  if (ids.length === 0) return { state };
  const expired = new Set(ids);
  const clock = { ...state.clock, misdated: state.clock?.misdated?.filter(({ id }) => !expired.has(id)) };
  return withoutEvents({ ...state, clock }, ids);
}

/** Hourly. A clock that is too little ahead to count as a leap is known only by the hub's, which can delay it no more. */
export async function expire(): Promise<void> {
  await update(async (state, now) => {
    if (!state.ledger || !hasPassed(HOUR, state.expiredAt, now)) return undefined;
    const ahead = -(state.hubAhead ?? 0);
    const delay = ahead > 0 && ahead <= LONGEST_PLAIN_GAP ? ahead : 0;
    const cutoff = now - delay - state.ledger.status.terms.keepDays * DAY;
    return withoutExpired({ ...state, expiredAt: now }, await eventsBefore(cutoff, state.clock, now));
  });
}
