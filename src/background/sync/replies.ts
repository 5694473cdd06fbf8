import type { Write } from '../../device/database.ts';
import { dequeue, enqueueWholeRecord, idsInLane, LANES, moveToLane } from '../../device/outbox.ts';
import { addEvents, hasEvent } from '../../device/record.ts';
import { isPaired, type PairedState } from '../../device/state.ts';
import { readEvent } from '../../events/event.ts';
import type { Owed, SyncReply } from '../../protocol/sync.ts';
import {
  eventsIn,
  type Holdings,
  type OutboxChanges,
  onReply,
  type Progress,
  type Transition,
} from '../../sync/reply.ts';
import { type Change, update } from '../store.ts';
import { afterDeletion, afterRemoval, ofRecord } from './former.ts';

async function holdingsFor(reply: SyncReply): Promise<Holdings> {
  const known = new Set<string>();
  for (const { id } of eventsIn(reply)) if (await hasEvent(id)) known.add(id);
  return { known, refused: await idsInLane(LANES.refused) };
}

/** `owed` is from before this reply, since a hub that was put back no longer knows it. */
function outboxWrites({ stored, refused, again }: OutboxChanges, holdings: Holdings, owed: Owed = []): Write[] {
  const setAside = moveToLane(holdings.refused);
  const putBack = { nothing: [], refused: [setAside], everything: [setAside, enqueueWholeRecord(owed)] };
  return [...putBack[again], dequeue(stored), moveToLane(refused, LANES.refused)];
}

function changeFor(state: PairedState, transition: Transition, holdings: Holdings): Change {
  if (transition.to === 'deleted') return afterDeletion(state);
  const heard = { writes: [addEvents(transition.events)], heard: transition.events.map(readEvent) };
  if (transition.to !== 'paired') {
    const { ledger, stored } = transition;
    // Whatever names the device belongs to the other copy, so a twin keeps only its record.
    const after =
      transition.to === 'twin'
        ? { ...ofRecord(state), ledger, isTwin: true, language: state.language }
        : afterRemoval(state, ledger);
    return { ...heard, writes: [dequeue(stored), ...heard.writes], state: after };
  }
  const outbox = transition.outbox ? outboxWrites(transition.outbox, holdings, state.pairing.owed) : [];
  return { ...heard, writes: [...outbox, ...heard.writes], state: { ...state, ...transition.state } };
}

/** Commits what a sealed reply changes, whichever way it came. Gives nothing if the reply wasn't awaited. */
export async function takeReply(reply: SyncReply, viaCompanion?: boolean): Promise<Progress | undefined> {
  let progress: Progress | undefined;
  await update(async (state, now) => {
    if (!isPaired(state)) return undefined;
    const holdings = await holdingsFor(reply);
    const transition = onReply({ ...state, viaCompanion: viaCompanion ?? state.viaCompanion }, reply, holdings, now);
    if (!transition) return undefined;
    progress = transition.to === 'paired' ? transition.progress : 'done';
    return changeFor(state, transition, holdings);
  });
  return progress;
}
