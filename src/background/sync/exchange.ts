import { readProblem } from '../../protocol/problem.ts';
import { deriveKeys, seal, unseal } from '../../protocol/seal.ts';
import { ReplyHead, SyncReply, type SyncRequest } from '../../protocol/sync.ts';
import { timeoutFor } from '../../sync/pace.ts';
import type { Pairing, Trouble } from '../../sync/state.ts';
import { troubleWith } from '../../sync/trouble.ts';
import { stayingAwake } from '../beat.ts';
import type { Answer } from '../companion.ts';
import { type Carrier, isOnline, isProxied, jsonOf } from './carriers.ts';

export type Outcome = { reply: SyncReply; viaCompanion: boolean } | { trouble: Trouble };

/** One sealed request, and its reply if the paired hub gave one. */
export async function exchange(
  { secret, deviceId }: Pairing,
  request: SyncRequest,
  carriers: Carrier[],
  signal?: AbortSignal,
): Promise<Outcome> {
  const keys = await deriveKeys(secret);
  const body = await seal(request, keys.toHub, deviceId);

  let heard: Answer | undefined;
  for (const { send, viaCompanion } of carriers) {
    const timeout = AbortSignal.timeout(timeoutFor(body.length, request.entries.length));
    const answer = await stayingAwake(send(body, signal ? AbortSignal.any([signal, timeout]) : timeout));
    const opened = answer && (await unseal(answer.body, keys.toDevice));
    if (ReplyHead.safeParse(opened).data?.nonce === request.nonce) {
      const reply = SyncReply.safeParse(opened).data;
      return reply ? { reply, viaCompanion } : { trouble: 'hub_newer' };
    }
    heard ??= answer;
    if (signal?.aborted) break;
  }
  const trouble = troubleWith({
    status: heard?.status,
    problem: readProblem(await jsonOf(heard))?.code,
    online: isOnline(),
    proxied: await isProxied(),
    vpn: request.status.verdict.vpnDetected,
  });
  return { trouble };
}
