import { version } from '../../device/browser.ts';
import { dequeue, LANES, moveToLane, nextBatch } from '../../device/outbox.ts';
import { addEvents, eraseRecord, hasEvent } from '../../device/record.ts';
import type { DeviceState, PairedState } from '../../device/state.ts';
import { readEvent, type StoredEvent } from '../../events/event.ts';
import type { Ledger } from '../../events/ledger.ts';
import { hubMaySend } from '../../events/senders.ts';
import { randomToken } from '../../protocol/seal.ts';
import type { SyncReply, SyncRequest } from '../../protocol/sync.ts';
import { eventsIn } from '../../sync/reply.ts';
import { nextRequest } from '../../sync/request.ts';
import { type Change, update } from '../store.ts';
import { direct } from './carriers.ts';
import { exchange } from './exchange.ts';

/** What holds whichever pairing ends, and however. */
export function lasting({ claim, invitation, goodbyes, language }: DeviceState): DeviceState {
  return { claim, invitation, goodbyes, language };
}

/** What describes the stored record, and goes where it goes. */
export function ofRecord({ imageBytes, imageCount, expiredAt, clock }: DeviceState): DeviceState {
  return { imageBytes, imageCount, expiredAt, clock };
}

/** The record stays for the child to read until it expires. */
export function afterRemoval(state: PairedState, ledger: Ledger): DeviceState {
  const wasNeverTaken = !state.reachedAt && !state.ledger.status.left;
  const unpairedBy = wasNeverTaken ? 'cancelling' : undefined;
  return { ...lasting(state), ...ofRecord(state), ledger, former: state.pairing, withheld: state.withheld, unpairedBy };
}

export function afterDeletion(state: DeviceState): Change {
  const unpairedBy = state.reachedAt || state.former ? 'deleting' : 'cancelling';
  return { state: { ...lasting(state), unpairedBy }, writes: [eraseRecord] };
}

async function takeAnswer(state: DeviceState, request: SyncRequest, reply: SyncReply): Promise<Change | undefined> {
  if (!state.former?.awaited?.some(({ nonce }) => nonce === reply.nonce) || reply.outcome === 'repeated') return;
  if (reply.outcome === 'deleted') return afterDeletion(state);
  const events: StoredEvent[] = [];
  for (const event of eventsIn(reply)) if (hubMaySend(event) && !(await hasEvent(event.id))) events.push(event);
  // What the hub won't take now is set aside, and goes if this browser comes back.
  const setAside = request.entries.map(({ event }) => event.id).filter((id) => !reply.stored?.includes(id));
  return {
    state: { ...state, former: { ...state.former, received: eventsIn(reply).map(({ id }) => id) } },
    writes: [addEvents(events), dequeue(reply.stored ?? []), moveToLane(setAside, LANES.refused)],
    heard: events.map(readEvent),
  };
}

/** Hands over what a removed device hadn't sent, and hears of looks at the record, or of its deletion. */
export async function callFormerHub(): Promise<void> {
  let prepared: SyncRequest | undefined;
  const { former } = await update(async (state, now) => {
    if (!state.former || !state.ledger) return undefined;
    const next = nextRequest(
      { pairing: state.former, ledger: state.ledger },
      await nextBatch(LANES.screenshots, () => false),
      { route: 'direct', nonce: randomToken(), now, version: version() },
    );
    prepared = next.request;
    return { state: { ...state, former: next.state.pairing } };
  });
  const request = prepared;
  if (!former || !request) return;
  const outcome = await exchange(former, request, [direct(former.hub)]);
  if (!('reply' in outcome)) return;
  await update((state) => takeAnswer(state, request, outcome.reply));
  if (request.more && outcome.reply.outcome === 'removed') await callFormerHub();
}
