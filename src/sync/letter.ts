import { alerts } from '../events/alerts.ts';
import { readEvent, type StoredEvent } from '../events/event.ts';
import { MOST_PARTS, packLetter, partsIn } from '../protocol/letters.ts';
import type { SyncRequest } from '../protocol/sync.ts';
import { HOUR, hasPassed } from '../time/time.ts';
import { nextRequest, type Occasion } from './request.ts';
import type { Awaited, SyncState } from './state.ts';
import type { Purpose } from './thrift.ts';

const MOST_ENTRIES = 64;

/** An entry of the urgent lane. */
export interface Waiting {
  event: StoredEvent;
  /** The counter of the last letter that carried it. */
  mailed?: number;
  /** Whether the device has begun, or finished, a first try at alerting phones of it. */
  alerting?: 'begun' | 'tried';
  told?: string[];
  happenedAt?: number;
}

export interface Outgoing {
  urgent: Waiting[];
  screenshots: number;
  /** Of the status, to tell whether a letter has said it already. */
  digest: string;
}

export interface Letter<State> {
  state: State;
  packed: Uint8Array;
  counter: number;
  carries: string[];
}

const lettersOf = ({ pairing }: SyncState): Awaited[] =>
  pairing.awaited?.filter(({ route }) => route === 'mailbox') ?? [];

const isAlert = ({ event }: Waiting): boolean => alerts(readEvent(event), 'parent');

/** Those never mailed, and those that the hub didn't acknowledge when it answered their letter or a later one. */
function unsent(state: SyncState, { urgent }: Outgoing): Waiting[] {
  const answered = lettersOf(state).findLast(({ answeredAt }) => answeredAt)?.counter ?? 0;
  return urgent.filter(({ mailed = 0 }) => mailed <= answered);
}

/** Why a letter is due, if one is. The number of screenshots is never a reason, since it depends on the screen. */
export function whyWrite(state: SyncState, outgoing: Outgoing, now: number): Purpose | undefined {
  const last = lettersOf(state).findLast(({ posted }) => posted);
  const fresh = unsent(state, outgoing);
  if (fresh.some(({ event, mailed }) => event.type === 'left' && !mailed)) return 'leaving';
  if (fresh.some(isAlert)) return 'alert';
  if (last && hasPassed(HOUR, last.sentAt, now)) return 'hourly';
  const owesReceipt = state.pairing.received.some((id) => !last?.posted?.received.includes(id));
  return fresh.length > 0 || owesReceipt || last?.posted?.digest !== outgoing.digest ? 'change' : undefined;
}

/** The terms are left out, however large: the hub has them from the record. */
function pack({ status: { terms: _terms, ...status }, ...request }: SyncRequest): Uint8Array {
  return packLetter({ ...request, status });
}

/**
 * New alerts go first, then whatever else is new. Entries that are still unacknowledged fill any room that is left,
 * oldest letter first, which mends a loss for nothing. One too large for any letter waits for the direct way.
 */
export function nextLetter<State extends SyncState>(
  state: State,
  outgoing: Outgoing,
  occasion: Omit<Occasion, 'route'>,
): Letter<State> {
  const fresh = unsent(state, outgoing);
  const rank = (entry: Waiting): number => (fresh.includes(entry) ? -Number(isAlert(entry)) : (entry.mailed ?? 0));
  const ordered = outgoing.urgent.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_ENTRIES);

  function write(carried: Waiting[]): Letter<State> {
    const entries = carried.map(({ event, told, happenedAt }) => ({ event, told, happenedAt }));
    const batch = { entries, more: carried.length < outgoing.urgent.length, waiting: outgoing.screenshots };
    const { state: next, request } = nextRequest(state, batch, { ...occasion, route: 'mailbox' });
    return {
      state: next,
      packed: pack(request),
      counter: request.counter,
      carries: carried.map(({ event }) => event.id),
    };
  }

  const first = ordered.find((entry) => fresh.includes(entry));
  const parts = partsIn(write(first ? [first] : []).packed);
  for (let count = ordered.length; count > 0; count >>= 1) {
    const letter = write(ordered.slice(0, count));
    if (partsIn(letter.packed) <= Math.min(parts, MOST_PARTS)) return letter;
  }
  // Counting the large entry as carried keeps it from holding up the others.
  return { ...write([]), carries: first ? [first.event.id] : [] };
}

/** Notes what a letter said, once the server has all of it. */
export function afterPosting<State extends SyncState>(state: State, counter: number, posted: Awaited['posted']): State {
  const awaited = state.pairing.awaited?.map((each) => (each.counter === counter ? { ...each, posted } : each));
  return { ...state, pairing: { ...state.pairing, awaited } };
}
