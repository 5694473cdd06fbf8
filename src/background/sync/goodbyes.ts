import { version } from '../../device/browser.ts';
import { readState } from '../../device/database.ts';
import { stop } from '../../events/agreement.ts';
import { blankLedger } from '../../events/ledger.ts';
import { randomToken } from '../../protocol/seal.ts';
import type { SyncReply } from '../../protocol/sync.ts';
import type { Goodbye, Invitation } from '../../sync/parting.ts';
import { nextRequest } from '../../sync/request.ts';
import { DAY, hasPassed } from '../../time/time.ts';
import { update } from '../store.ts';
import { direct } from './carriers.ts';
import { exchange } from './exchange.ts';

/** A hub that hasn't answered in this long is taken to be gone. */
const LONGEST_WAIT = 90 * DAY;

export function goodbyeTo({ pairing, offer }: Invitation, at: number): Goodbye {
  return { pairing, status: stop(blankLedger(offer)).status, events: [], at };
}

/** Sends it with the counter after its pairing's, and gives the hub's sealed reply, if any came. */
export async function say({ pairing, status, events }: Goodbye): Promise<SyncReply | undefined> {
  const { request } = nextRequest(
    { pairing, ledger: { ...blankLedger(status), status } },
    { entries: events.map((event) => ({ event })), more: false },
    { route: 'direct', nonce: randomToken(), now: Date.now(), version: version() },
  );
  const outcome = await exchange(pairing, request, [direct(pairing.hub)]);
  return 'reply' in outcome ? outcome.reply : undefined;
}

/** Each stays until its hub has answered that the pairing is over. */
export async function sayGoodbyes(): Promise<void> {
  for (const goodbye of (await readState()).goodbyes ?? []) {
    const reply = await say(goodbye);
    await update((state, now) => {
      const goodbyes = state.goodbyes?.flatMap((each) => {
        if (each.pairing.secret !== goodbye.pairing.secret) return each;
        if (reply?.outcome === 'repeated') return { ...each, pairing: { ...each.pairing, counter: reply.counter } };
        return reply || hasPassed(LONGEST_WAIT, each.at, now) ? [] : each;
      });
      return { state: { ...state, goodbyes } };
    });
  }
}
