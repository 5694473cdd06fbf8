import pLimit from 'p-limit';
import { version } from '../../device/browser.ts';
import { countInLane, LANES, markEntries, urgentEntries } from '../../device/outbox.ts';
import { isPaired, type PairedState } from '../../device/state.ts';
import { partsIn, sealLetter, topicsOf } from '../../protocol/letters.ts';
import { letterRequest, type NtfyTrouble, troublePublishing } from '../../protocol/ntfy.ts';
import { deriveKeys, deriveToken, randomToken } from '../../protocol/seal.ts';
import { afterPosting, type Letter, nextLetter, whyWrite } from '../../sync/letter.ts';
import { isBackingOff, serverOf, UNUSED_MAILBOX } from '../../sync/mailbox.ts';
import { awaitsPhones } from '../../sync/phones.ts';
import { affords, type Purpose } from '../../sync/thrift.ts';
import { SECOND } from '../../time/time.ts';
import { RUN } from '../run.ts';
import { update } from '../store.ts';
import { notePublishing } from './mailbox-store.ts';

const TIMEOUT = 5 * SECOND;

type Draft = Letter<PairedState> & { server: string; purpose: Purpose; digest: string };

async function draft(): Promise<Draft | undefined> {
  let written: Draft | undefined;
  await update(async (state, now) => {
    const { mailbox = UNUSED_MAILBOX } = state;
    const server = state.ledger && serverOf(state.ledger);
    if (!isPaired(state) || !server || isBackingOff(mailbox, now)) return undefined;
    const urgent = await urgentEntries();
    if (urgent.some((entry) => awaitsPhones(state, entry, now))) return undefined;

    const digest = await deriveToken(JSON.stringify(state.ledger.status), 'status');
    const outgoing = { urgent, digest, screenshots: await countInLane(LANES.screenshots) };
    const purpose = whyWrite(state, outgoing, now);
    if (!purpose) return undefined;
    const letter = nextLetter(state, outgoing, { nonce: randomToken(), now, version: version(), run: RUN });
    if (!affords(mailbox.spending, purpose, partsIn(letter.packed), now)) {
      return { state: { ...state, mailbox: { ...mailbox, trouble: 'thrift' } } };
    }
    written = { ...letter, server, purpose, digest };
    return { state: letter.state };
  });
  return written;
}

async function send({
  state: { pairing },
  server,
  purpose,
  packed,
  counter,
  carries,
  digest,
}: Draft): Promise<NtfyTrouble | undefined> {
  const address = { server, topic: (await topicsOf(pairing.secret)).toHub };
  let messages = 0;
  let trouble: NtfyTrouble | undefined;
  for (const part of await sealLetter(packed, (await deriveKeys(pairing.secret)).toHub)) {
    trouble = await troublePublishing(fetch(...letterRequest(address, part, AbortSignal.timeout(TIMEOUT))));
    if (trouble) break;
    messages++;
  }
  await notePublishing({ purpose, messages, trouble });
  if (trouble) return trouble;
  await update((state) => {
    if (!isPaired(state)) return undefined;
    const posted = afterPosting(state, counter, { digest, received: pairing.received });
    return { state: posted, writes: [markEntries(carries, () => ({ mailed: counter }))] };
  });
  return undefined;
}

const oneAtATime = pLimit(1);

/** Writes to the hub for as long as there is something new to say and thrift allows. */
export function postLetters(): Promise<'nothing' | 'posted' | NtfyTrouble> {
  return oneAtATime(async () => {
    let outcome: 'nothing' | 'posted' = 'nothing';
    for (let letter = await draft(); letter; letter = await draft()) {
      const trouble = await send(letter);
      if (trouble) return trouble;
      outcome = 'posted';
    }
    return outcome;
  });
}
