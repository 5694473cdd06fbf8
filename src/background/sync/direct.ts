import pLimit from 'p-limit';
import { version } from '../../device/browser.ts';
import { LANES, nextBatch } from '../../device/outbox.ts';
import { isPaired } from '../../device/state.ts';
import { deviceText } from '../../messages/device.ts';
import { parseHubAddress } from '../../protocol/address.ts';
import { withLine } from '../../protocol/log.ts';
import { Problem } from '../../protocol/problem.ts';
import { randomToken } from '../../protocol/seal.ts';
import type { SyncRequest } from '../../protocol/sync.ts';
import { awaitsPhones } from '../../sync/phones.ts';
import type { Progress } from '../../sync/reply.ts';
import { nextRequest } from '../../sync/request.ts';
import type { Pairing, Trouble } from '../../sync/state.ts';
import { SECOND } from '../../time/time.ts';
import { RUN } from '../run.ts';
import { update } from '../store.ts';
import { type Carrier, carriersTo, direct } from './carriers.ts';
import { exchange } from './exchange.ts';
import { batchBytes, paced } from './pacing.ts';
import { takeReply } from './replies.ts';

/** A sync gives up after this many exchanges in a row that moved nothing, whatever the hub or the network does. */
const MOST_IDLE_EXCHANGES = 3;

type Step = Progress | 'unreached';

async function prepare(lastLane: number): Promise<{ pairing: Pairing; request: SyncRequest } | undefined> {
  let request: SyncRequest | undefined;
  const { pairing } = await update(async (state, now) => {
    if (!isPaired(state)) return undefined;
    const batch = await nextBatch(
      state.ledger.status.left ? LANES.screenshots : lastLane,
      (entry) => awaitsPhones(state, entry, now),
      batchBytes(),
    );
    const next = nextRequest(state, batch, {
      route: 'direct',
      nonce: randomToken(),
      now,
      version: version(),
      run: RUN,
    });
    request = next.request;
    return { state: next.state };
  });
  return pairing && request && { pairing, request };
}

async function noteTrouble({ deviceId }: Pairing, trouble: Trouble): Promise<void> {
  await update((state, now) => {
    if (state.pairing?.deviceId !== deviceId || state.trouble === trouble) return undefined;
    return { state: { ...state, trouble, log: withLine(state.log ?? [], 'sync', trouble, now) } };
  });
}

async function exchangeOnce(lastLane: number, signal?: AbortSignal, via?: Carrier): Promise<Step> {
  const prepared = await prepare(lastLane);
  if (!prepared) return via ? 'unreached' : 'done';
  const { pairing, request } = prepared;
  const carriers = via ? [via] : await carriersTo(pairing.hub);
  const outcome = await paced(request.entries, exchange(pairing, request, carriers, signal));
  if (outcome === 'too_much') return via ? 'unreached' : 'idle';
  if ('reply' in outcome) return (await takeReply(outcome.reply, outcome.viaCompanion)) ?? 'idle';
  if (signal?.aborted) return 'idle';
  if (!via) await noteTrouble(pairing, outcome.trouble);
  return 'unreached';
}

const oneAtATime = pLimit(1);
const queued = new Map<number, Promise<Step>>();
let current: AbortController | undefined;

/** Lanes take turns. Callers share an exchange that has yet to read the outbox. */
function nextExchange(lastLane: number): Promise<Step> {
  const step =
    queued.get(lastLane) ??
    oneAtATime(() => {
      queued.delete(lastLane);
      // Urgent entries that have pushed in run to their end, or on a slow link each would cut short the one before.
      current = lastLane === LANES.urgent && current?.signal.aborted ? undefined : new AbortController();
      return exchangeOnce(lastLane, current?.signal);
    });
  queued.set(lastLane, step);
  return step;
}

/** Sends the outbox up to a lane. Resolves to whether all of that reached the hub. */
export async function syncDirectly(lastLane = LANES.urgent): Promise<boolean> {
  for (let idle = 0; idle < MOST_IDLE_EXCHANGES; ) {
    const step = await nextExchange(lastLane);
    if (step === 'done' || step === 'unreached') return step === 'done';
    idle = step === 'idle' ? idle + 1 : 0;
  }
  return false;
}

/** A notice doesn't wait behind a slow upload or a request that hangs. What is cut short is simply sent again. */
export function pushIn(): Promise<boolean> {
  const turn = nextExchange(LANES.urgent);
  const hurrying = setInterval(() => {
    if (queued.get(LANES.urgent) === turn) current?.abort();
    else clearInterval(hurrying);
  }, SECOND);
  return syncDirectly();
}

/** The new address is kept only once the paired hub has proved, by a sealed reply, that it is there. */
export async function moveHub(typed: string): Promise<void> {
  const hub = parseHubAddress(typed);
  if ((await exchangeOnce(LANES.urgent, undefined, direct(hub))) === 'unreached') {
    throw new Problem('not_our_hub', deviceText.notAtNewAddress({ hub }));
  }
  await update((state) => state.pairing && { state: { ...state, pairing: { ...state.pairing, hub } } });
}
