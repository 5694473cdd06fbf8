import { deleteImages, listImages, totalSize } from '../device/images.ts';
import { dequeue, idsInLane, LANES } from '../device/outbox.ts';
import { deleteEvents, eraseRecord, eventsOlderThan, queryEvents } from '../device/record.ts';
import type { DeviceState } from '../device/state.ts';
import { DAY, HOUR, hasPassed } from '../time/time.ts';
import { type Change, update } from './store.ts';

/** A computer that was shut for longer than this looks the same as a clock set forward by mistake. */
const LONGEST_PLAIN_GAP = 3 * DAY;
const TIME_TO_PUT_RIGHT = DAY;

function isClockInDoubt({ expiredAt, reachedAt, leaptAt }: DeviceState, now: number): boolean {
  const leapt = now - (expiredAt ?? reachedAt ?? now) > LONGEST_PLAIN_GAP;
  const hubHasSpoken = !hasPassed(HOUR, reachedAt, now);
  return leapt && !hubHasSpoken && now - (leaptAt ?? now) < TIME_TO_PUT_RIGHT;
}

/** A notice that the hub has yet to get stays until it has been delivered, however old. */
async function expiredIds({ pairing }: DeviceState, cutoff: number): Promise<string[]> {
  const waiting = new Set(pairing ? [...(await idsInLane(LANES.urgent)), ...(await idsInLane(LANES.refused))] : []);
  const old = await eventsOlderThan(cutoff);
  return old.filter(({ id, type }) => type === 'screenshot' || !waiting.has(id)).map(({ id }) => id);
}

async function withoutExpired(state: DeviceState, cutoff: number): Promise<Change> {
  if (!state.pairing && (await queryEvents({ from: cutoff })).length === 0) {
    return { state: { claim: state.claim, invitation: state.invitation }, writes: [eraseRecord] };
  }
  const ids = await expiredIds(state, cutoff);
  if (ids.length === 0) return { state };
  const expired = new Set(ids);
  const images = (await listImages()).filter(({ id }) => expired.has(id));
  const { imageCount = 0, imageBytes = 0 } = state;
  return {
    state: { ...state, imageCount: imageCount - images.length, imageBytes: imageBytes - totalSize(images) },
    writes: [deleteImages(images), deleteEvents(ids), dequeue(ids)],
  };
}

/** Hourly. The earlier of the device's clock and the hub's decides, so that one set forward doesn't wipe the record. */
export async function expire(): Promise<void> {
  await update((state, now) => {
    if (!state.ledger) return undefined;
    if (isClockInDoubt(state, now)) return state.leaptAt ? undefined : { state: { ...state, leaptAt: now } };
    if (!state.leaptAt && !hasPassed(HOUR, state.expiredAt, now)) return undefined;
    const cutoff = now + Math.min(0, state.hubAhead ?? 0) - state.ledger.status.terms.keepDays * DAY;
    return withoutExpired({ ...state, expiredAt: now, leaptAt: undefined }, cutoff);
  });
}
