import { deviceName } from '../../device/browser.ts';
import { readState } from '../../device/database.ts';
import { eraseRecord } from '../../device/record.ts';
import { isActive } from '../../device/state.ts';
import { agree, stop } from '../../events/agreement.ts';
import { blankLedger } from '../../events/ledger.ts';
import { parseHubAddress } from '../../protocol/address.ts';
import { codeId, PairReply, type PairRequest, parsePairingCode, startHandover } from '../../protocol/pairing.ts';
import { Problem, readProblem } from '../../protocol/problem.ts';
import { deriveKeys, randomToken, seal, unseal } from '../../protocol/seal.ts';
import { SECOND } from '../../time/time.ts';
import type { Answer } from '../companion.ts';
import { update } from '../store.ts';
import { direct, post } from './carriers.ts';
import { exchange } from './exchange.ts';

async function refusal(hub: string, answer: Answer | undefined): Promise<Problem> {
  if (!answer) {
    return new Problem(
      'unreachable',
      `Couldn’t reach the hub at ${hub}. Check the address, that the hub is running, and that both computers are on the same network with no VPN. The code hasn’t been used up.`,
    );
  }
  const error = readProblem(await new Response(answer.body).json().catch(() => undefined));
  if (error) return error;
  return new Problem(
    'not_a_hub',
    `Something answers at ${hub}, but it isn’t the hub that made this code. Check the address on the dashboard.`,
  );
}

/** Fetches what the family proposes. Nothing runs until the child agrees to it. */
export async function connect(typedAddress: string, typedCode: string): Promise<void> {
  const hub = parseHubAddress(typedAddress);
  const code = parsePairingCode(typedCode);
  const { claim = '' } = await update((state) => {
    if (isActive(state)) throw new Problem('conflict', 'This browser is already paired. Leave first to pair it again.');
    return { state: { ...state, claim: state.claim ?? randomToken() } };
  });

  const keys = await deriveKeys(code);
  const { publicKey, unwrap } = await startHandover();
  const request: PairRequest = { nonce: randomToken(), claim, deviceName: await deviceName(), publicKey };
  const answer = await post(
    `${hub}/api/pair`,
    await seal(request, keys.toHub, await codeId(code)),
    AbortSignal.timeout(10 * SECOND),
  );
  const reply = answer && PairReply.safeParse(await unseal(answer.body, keys.toDevice)).data;
  if (reply?.nonce !== request.nonce) throw await refusal(hub, answer);

  const { hubId, deviceId, offer } = reply;
  const pairing = { hub, hubId, deviceId, secret: await unwrap(reply.wrappedSecret), counter: 0, received: [] };
  await update((state) => ({ state: { ...state, invitation: { pairing, offer } } }));
}

/** An earlier pairing's record is erased, since it may be a sibling's. */
export async function accept(): Promise<void> {
  await update(({ invitation }, now) => {
    if (!invitation) throw new Problem('conflict', 'There is nothing to agree to. Connect to the hub first.');
    const { pairing, offer } = invitation;
    const review = { since: now, first: true };
    return {
      state: { pairing, ledger: agree(offer, now), hashKey: randomToken(), review, ranAt: now },
      writes: [eraseRecord],
    };
  });
}

/** Tells the hub if it can be reached, so that the dashboard stops waiting. */
export async function decline(): Promise<void> {
  const { invitation } = await readState();
  await update((state) => ({ state: { ...state, invitation: undefined } }));
  if (!invitation) return;
  const { status } = stop(blankLedger(invitation.offer));
  const pairing = { ...invitation.pairing, counter: 1 };
  void exchange({ pairing, status, lastLane: undefined, carriers: [direct(pairing.hub)] });
}
