import { LANES, nextBatch } from '../../device/outbox.ts';
import type { Pairing, Trouble } from '../../device/state.ts';
import type { Status } from '../../events/status.ts';
import { deriveKeys, randomToken, seal, unseal } from '../../protocol/seal.ts';
import { SyncReply, type SyncRequest } from '../../protocol/sync.ts';
import { SECOND } from '../../time/time.ts';
import type { Answer } from '../companion.ts';
import { type Carrier, isOnline, isProxied } from './carriers.ts';

/** Long enough for a batch of screenshots on a slow connection. */
const SLOWEST_BYTES_PER_SECOND = 15_000;
const LEAST_TIMEOUT = 6 * SECOND;

export type Outcome = { reply: SyncReply; more: boolean; viaCompanion: boolean } | { trouble: Trouble };

export interface Errand {
  /** With its counter already raised and stored. */
  pairing: Pairing;
  status: Status;
  lastLane: number | undefined;
  carriers: Carrier[];
  signal?: AbortSignal;
}

/** An answer that isn't sealed could be anyone's, so it only ever chooses the words shown. */
async function troubleWith(answer: Answer | undefined, status: Status): Promise<Trouble> {
  if (!isOnline() && !answer) return 'offline';
  if (answer?.status === 507) return 'hub_full';
  if (answer?.body.includes('"other_protocol"')) return 'hub_outdated';
  if (answer && /"(internal|bad_request|too_many|too_large)"/.test(answer.body)) return 'hub_fault';
  if (await isProxied()) return 'proxy';
  if (answer && answer.status < 500) return 'not_our_hub';
  return status.verdict.vpnDetected ? 'vpn' : 'unreachable';
}

/** One sealed request, and its reply if the paired hub gave one. */
export async function exchange({ pairing, status, lastLane, carriers, signal }: Errand): Promise<Outcome> {
  const batch =
    lastLane === undefined ? { entries: [], more: false } : await nextBatch(status.left ? LANES.screenshots : lastLane);
  const { counter, received } = pairing;
  const request: SyncRequest = { nonce: randomToken(), counter, sentAt: Date.now(), status, received, ...batch };
  const keys = await deriveKeys(pairing.secret);
  const body = await seal(request, keys.toHub, pairing.deviceId);

  let heard: Answer | undefined;
  for (const { send, viaCompanion } of carriers) {
    const timeout = AbortSignal.timeout(LEAST_TIMEOUT + Math.round((body.length / SLOWEST_BYTES_PER_SECOND) * SECOND));
    const answer = await send(body, signal ? AbortSignal.any([signal, timeout]) : timeout);
    const reply = answer && SyncReply.safeParse(await unseal(answer.body, keys.toDevice)).data;
    if (reply?.nonce === request.nonce) return { reply, more: batch.more, viaCompanion };
    heard ??= answer;
    if (signal?.aborted) break;
  }
  return { trouble: await troubleWith(heard, status) };
}
