import { deviceName, version } from '../../device/browser.ts';
import { readState } from '../../device/database.ts';
import { eraseRecord } from '../../device/record.ts';
import { type DeviceState, isActive, isPaired } from '../../device/state.ts';
import type { ProposalAction } from '../../events/actions.ts';
import { agree, begin, stop } from '../../events/agreement.ts';
import { blankLedger, type Ledger, withStatus } from '../../events/ledger.ts';
import { childActs } from '../../events/rules.ts';
import { deviceText } from '../../messages/device.ts';
import { parseHubAddress } from '../../protocol/address.ts';
import { codeId, PairReply, type PairRequest, parsePairingCode, startHandover } from '../../protocol/pairing.ts';
import { Problem, readProblem } from '../../protocol/problem.ts';
import { checkAction } from '../../protocol/requests.ts';
import { deriveKeys, randomToken, seal, unseal } from '../../protocol/seal.ts';
import { nextRequest } from '../../sync/request.ts';
import type { Pairing } from '../../sync/state.ts';
import { SECOND } from '../../time/time.ts';
import type { Answer } from '../companion.ts';
import { type Change, update } from '../store.ts';
import { direct, jsonOf, post } from './carriers.ts';
import { exchange } from './exchange.ts';

async function refusal(hub: string, answer: Answer | undefined): Promise<Problem> {
  if (!answer) return new Problem('unreachable', deviceText.hubUnreachable({ hub }));
  return readProblem(await jsonOf(answer)) ?? new Problem('not_a_hub', deviceText.notAHub({ hub }));
}

/** Fetches what the family proposes. Nothing runs until the child agrees to it. */
export async function connect(typedAddress: string, typedCode: string): Promise<void> {
  const hub = parseHubAddress(typedAddress);
  const code = parsePairingCode(typedCode);
  const { claim = '' } = await update((state) => {
    if (isActive(state)) throw new Problem('conflict', deviceText.alreadyPaired());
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

  const { hubId, deviceId, offer, edition: hubEdition } = reply;
  const secret = await unwrap(reply.wrappedSecret);
  const pairing = { hub, hubId, hubEdition, deviceId, secret, counter: 0, received: [] };
  await update((state) => ({ state: { ...state, invitation: { pairing, offer } } }));
}

function invitationIn({ invitation }: DeviceState): NonNullable<DeviceState['invitation']> {
  if (!invitation) throw new Problem('conflict', deviceText.nothingOffered());
  return invitation;
}

/** An earlier pairing's record is erased, since it may be a sibling's. */
function takeUp(pairing: Pairing, ledger: Ledger, now: number): Change {
  const review = { since: now, first: true };
  return { state: { pairing, ledger, hashKey: randomToken(), review }, writes: [eraseRecord] };
}

export async function accept(): Promise<void> {
  await update((state, now) => {
    if (state.ledger?.status.undecided) return { state: { ...state, ledger: begin(state.ledger, now) } };
    const { pairing, offer } = invitationIn(state);
    return takeUp(pairing, agree(offer, now), now);
  });
}

/** Answers the offer with a proposal. Nothing runs until a parent says yes to it, or the child agrees after all. */
export async function counterOffer(proposal: ProposalAction): Promise<void> {
  await update((state, now) => {
    const { pairing, offer } = invitationIn(state);
    const ledger = withStatus(blankLedger(offer), { undecided: true });
    checkAction(proposal, { side: 'child', status: ledger.status, edition: pairing.hubEdition, now });
    return takeUp(pairing, childActs(ledger, proposal, now), now);
  });
}

/** Tells the hub if it can be reached, so that the dashboard stops waiting. */
export async function decline(): Promise<void> {
  const { invitation } = await readState();
  await update((state, now) => {
    if (!isPaired(state) || !state.ledger.status.undecided) return { state: { ...state, invitation: undefined } };
    const ledger = childActs(state.ledger, { type: 'left', why: 'chose_to' }, now);
    return { state: { ...state, ledger, hashKey: undefined } };
  });
  if (!invitation) return;
  const { pairing, offer } = invitation;
  const { request } = nextRequest(
    { pairing, ledger: stop(blankLedger(offer)) },
    { entries: [], more: false },
    { route: 'direct', nonce: randomToken(), now: Date.now(), version: version() },
  );
  void exchange(pairing, request, [direct(pairing.hub)]);
}
