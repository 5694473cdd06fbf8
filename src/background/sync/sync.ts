import { LANES } from '../../device/outbox.ts';
import type { Pairing } from '../../device/state.ts';
import { parseHubAddress } from '../../protocol/address.ts';
import { Problem } from '../../protocol/problem.ts';
import type { SyncReply } from '../../protocol/sync.ts';
import { SECOND } from '../../time/time.ts';
import { update } from '../store.ts';
import { type Carrier, carriersTo, direct } from './carriers.ts';
import { exchange } from './exchange.ts';
import { afterReply } from './reply.ts';

/** A network that has just changed drops the first request or two. After these, the minute tick goes on trying. */
const RETRIES = [SECOND, 2 * SECOND, 5 * SECOND];

/** A sync gives up after this many exchanges in a row that moved nothing, whatever the hub or the network does. */
const MOST_IDLE_EXCHANGES = 3;

type Step = 'done' | 'unreached' | 'moved' | 'idle';

/** The hub's events are acknowledged straight away, so that the dashboard stops showing them as waiting. */
function stepAfter(before: Pairing, after: Pairing | undefined, reply: SyncReply, more: boolean): Step {
  if (reply.outcome === 'repeated') return 'idle';
  if (reply.outcome !== 'stored' || !after) return 'done';
  if (after.received.some((id) => !before.received.includes(id))) return 'moved';
  if (more) return reply.stored.length + reply.refused.length > 0 ? 'moved' : 'idle';
  // A hub that was restored or updated has just had entries put back in the outbox for it.
  return before.epoch && (before.epoch !== after.epoch || before.hubVersion !== after.hubVersion) ? 'idle' : 'done';
}

async function exchangeOnce(lastLane: number, signal?: AbortSignal, via?: Carrier): Promise<Step> {
  const { pairing, ledger } = await update((state) =>
    state.pairing
      ? { state: { ...state, pairing: { ...state.pairing, counter: state.pairing.counter + 1 } } }
      : undefined,
  );
  if (!pairing || !ledger) return via ? 'unreached' : 'done';
  const carriers = via ? [via] : await carriersTo(pairing.hub);
  const sentAt = Date.now();
  const outcome = await exchange({ pairing, status: ledger.status, lastLane, carriers, signal });

  const after = await update((state, now) => {
    if (state.pairing?.deviceId !== pairing.deviceId || !state.ledger) return undefined;
    if ('trouble' in outcome)
      return via || signal?.aborted ? undefined : { state: { ...state, trouble: outcome.trouble } };
    const contact = { reachedAt: Math.min(sentAt, now), trouble: undefined, viaCompanion: outcome.viaCompanion };
    return afterReply({ ...state, ...contact, pairing: state.pairing, ledger: state.ledger }, outcome.reply, {
      sentAt,
      now,
    });
  });
  if ('trouble' in outcome) return signal?.aborted ? 'idle' : 'unreached';
  return stepAfter(pairing, after.pairing, outcome.reply, outcome.more);
}

const queued = new Map<number, Promise<Step>>();
let lastInQueue: Promise<unknown> = Promise.resolve();
let current: AbortController | undefined;

/** One exchange runs at a time, and lanes take turns. Callers share one that has yet to read the outbox. */
function nextExchange(lastLane: number): Promise<Step> {
  const shared = queued.get(lastLane);
  if (shared) return shared;
  const step = lastInQueue.then(() => {
    queued.delete(lastLane);
    // Notices that have pushed in run to their end, or on a slow link each would cut short the one before.
    current = lastLane === LANES.urgent && current?.signal.aborted ? undefined : new AbortController();
    return exchangeOnce(lastLane, current?.signal);
  });
  queued.set(lastLane, step);
  lastInQueue = step.catch(() => undefined);
  return step;
}

/** Sends the outbox up to a lane. Resolves to whether all of that reached the hub. */
export async function sync(lastLane: number): Promise<boolean> {
  for (let idle = 0; idle < MOST_IDLE_EXCHANGES; ) {
    const step = await nextExchange(lastLane);
    if (step === 'done' || step === 'unreached') return step === 'done';
    idle = step === 'idle' ? idle + 1 : 0;
  }
  return false;
}

/** A notice doesn't wait behind a slow upload or a request that hangs. What is cut short is simply sent again. */
export async function syncAtOnce(): Promise<void> {
  const turn = nextExchange(LANES.urgent);
  const impatience = setInterval(() => {
    if (queued.get(LANES.urgent) === turn) current?.abort();
    else clearInterval(impatience);
  }, SECOND);
  for (const wait of RETRIES) {
    if (await sync(LANES.urgent)) return;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  await sync(LANES.urgent);
}

/** The new address is kept only once the paired hub has proved, by a sealed reply, that it is there. */
export async function moveHub(typed: string): Promise<void> {
  const hub = parseHubAddress(typed);
  if ((await exchangeOnce(LANES.urgent, undefined, direct(hub))) === 'unreached') {
    throw new Problem(
      'not_our_hub',
      `Your family’s hub didn’t answer at ${hub}. Check the address on the dashboard. Nothing was changed.`,
    );
  }
  await update((state) => state.pairing && { state: { ...state, pairing: { ...state.pairing, hub } } });
}
