import type { Write } from '../../device/database.ts';
import { dequeue, enqueueWholeRecord, idsInLane, LANES, moveToLane } from '../../device/outbox.ts';
import { addEvents, eraseRecord, hasEvent } from '../../device/record.ts';
import type { DeviceState, Pairing } from '../../device/state.ts';
import { stop } from '../../events/agreement.ts';
import { setGap } from '../../events/coverage.ts';
import { readEvent, StoredEvent } from '../../events/event.ts';
import type { Ledger } from '../../events/ledger.ts';
import { hubSays, speaksForChild } from '../../events/rules.ts';
import type { SyncReply } from '../../protocol/sync.ts';
import { hasPassed, MINUTE } from '../../time/time.ts';
import type { Change } from '../store.ts';

const CLOCK_TOLERANCE = 15 * MINUTE;
const LONGEST_ROUND_TRIP = 5 * MINUTE;

interface RoundTrip {
  sentAt: number;
  now: number;
}

export type PairedState = DeviceState & { pairing: Pairing; ledger: Ledger };
type Stored = Extract<SyncReply, { outcome: 'stored' }>;

const readable = (sent: unknown[]): StoredEvent[] => sent.flatMap((event) => StoredEvent.safeParse(event).data ?? []);

async function newAmong(events: StoredEvent[]): Promise<StoredEvent[]> {
  const known = await Promise.all(events.map(({ id }) => hasEvent(id)));
  return events.filter((event, index) => !known[index] && !speaksForChild(readEvent(event)));
}

async function outboxAfter(
  { pairing: { epoch, hubVersion }, ledger }: PairedState,
  reply: Stored,
): Promise<{ writes: Write[]; anyRefused: boolean }> {
  const parked = await idsInLane(LANES.refused);
  // After leaving nothing is sent again, because the record may hold screenshots that the child withheld.
  const restored = epoch !== undefined && epoch !== reply.epoch && !ledger.status.left;
  const updated = hubVersion !== reply.version;
  const refused = reply.refused.map(({ id }) => id);
  return {
    writes: [
      ...(restored ? [enqueueWholeRecord] : []),
      moveToLane(updated ? parked : []),
      dequeue(reply.stored),
      moveToLane(refused, LANES.refused),
    ],
    anyRefused: parked.length + refused.length > 0,
  };
}

/** The record stays for the child to read until it expires. The keys and all else go. */
async function afterEnd({ ledger, imageBytes, imageCount, expiredAt }: PairedState, sent: unknown[]): Promise<Change> {
  const events = await newAmong(readable(sent));
  return {
    state: { ledger: stop(ledger), imageBytes, imageCount, expiredAt },
    writes: [addEvents(events)],
    heard: events.map(readEvent),
  };
}

async function afterStored(state: PairedState, reply: Stored, { sentAt, now }: RoundTrip): Promise<Change> {
  const received = readable(reply.events);
  const events = await newAmong(received);
  const heard = events.map(readEvent);
  const { writes, anyRefused } = await outboxAfter(state, reply);
  // A computer that slept while it waited, or whose clock was set meanwhile, learns nothing of the hub's clock.
  const hubAhead = hasPassed(LONGEST_ROUND_TRIP, sentAt, now) ? (state.hubAhead ?? 0) : reply.time - now;

  const applied = heard.reduce((ledger, event) => hubSays(ledger, event, now), state.ledger);
  const ledger = setGap(
    setGap(applied, 'entries_refused', anyRefused, now),
    'clock',
    Math.abs(hubAhead) > CLOCK_TOLERANCE,
    now,
  );
  const pairing = {
    ...state.pairing,
    received: received.map(({ id }) => id),
    epoch: reply.epoch,
    hubVersion: reply.version,
  };
  return { state: { ...state, pairing, ledger, hubAhead }, writes: [...writes, addEvents(events)], heard };
}

/** What a sealed reply from the hub changes on the device. */
export function afterReply(state: PairedState, reply: SyncReply, trip: RoundTrip): Change | Promise<Change> {
  switch (reply.outcome) {
    case 'stored':
      return afterStored(state, reply, trip);
    case 'repeated':
      return {
        state: { ...state, pairing: { ...state.pairing, counter: Math.max(state.pairing.counter, reply.counter) } },
      };
    case 'removed':
      return afterEnd(state, reply.events);
    case 'deleted':
      return { state: {}, writes: [eraseRecord] };
  }
}
