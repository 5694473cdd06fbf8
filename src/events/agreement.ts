import { endDateFault, narrowed, type Terms } from '../agreement/terms.ts';
import type { Parent, Side } from '../schema/fields.ts';
import { changeWords } from '../wording/terms.ts';
import type { EventOf } from './event.ts';
import { blankLedger, type Ledger, type Offer, record, withMemory, withStatus } from './ledger.ts';

export function agree(offer: Offer, now: number): Ledger {
  const parents = offer.parents.map(({ name }) => name);
  return record(blankLedger(offer), { type: 'agreed', child: offer.childName, parents, terms: offer.terms }, now);
}

/** Stops everything, and forgets all that the device knew about VPNs and networks. */
export function stop({ status, seq, fresh }: Ledger): Ledger {
  return withStatus({ ...blankLedger(status), seq, fresh }, { left: true });
}

const differ = (a: Terms, b: Terms): boolean => changeWords(a, b).length > 0;

function adopt(ledger: Ledger, terms: Terms, now: number): Ledger {
  const before = ledger.status.terms;
  if (!differ(before, terms)) return ledger;
  return record(withStatus(ledger, { terms }), { type: 'agreement_changed', before, terms }, now);
}

/** What a parent narrows applies at once. Everything else waits for the other side, in place of this side's last proposal. */
export function propose(ledger: Ledger, { id, by, terms }: EventOf<'proposal'>, now: number): Ledger {
  const next = by.side === 'parent' ? adopt(ledger, narrowed(ledger.status.terms, terms), now) : ledger;
  const proposals = [...next.status.proposals.filter((other) => other.by.side !== by.side), { id, by, terms }];
  return withStatus(next, { proposals: proposals.filter((open) => differ(next.status.terms, open.terms)) });
}

export function withdrawProposal(ledger: Ledger, side: Side): Ledger {
  return withStatus(ledger, { proposals: ledger.status.proposals.filter(({ by }) => by.side !== side) });
}

/** Only the other side's answer counts. A yes settles a counter-proposal too. */
export function answerProposal(ledger: Ledger, answer: EventOf<'proposal_answered'>, now: number): Ledger {
  const proposal = ledger.status.proposals.find(({ id, by }) => id === answer.proposal && by.side !== answer.by.side);
  if (!proposal) return ledger;
  if (!answer.accepted || endDateFault(proposal.terms, now)) return withdrawProposal(ledger, proposal.by.side);
  return withStatus(adopt(ledger, proposal.terms, now), { proposals: [] });
}

export function askForParent(ledger: Ledger, parent: Parent): Ledger {
  const { parents, parentsAsking } = ledger.status;
  if ([...parents, ...parentsAsking].some(({ id }) => id === parent.id)) return ledger;
  return withStatus(ledger, { parentsAsking: [...parentsAsking, parent] });
}

export function answerParent(ledger: Ledger, { parent, accepted }: EventOf<'parent_answered'>): Ledger {
  const { parents, parentsAsking } = ledger.status;
  const asking = parentsAsking.filter(({ id }) => id === parent.id);
  return withStatus(ledger, {
    parents: accepted ? [...parents, ...asking] : parents,
    parentsAsking: parentsAsking.filter(({ id }) => id !== parent.id),
  });
}

export function settleEndDate(ledger: Ledger, now: number): Ledger {
  const { endsAt } = ledger.status.terms;
  const ended = now >= endsAt;
  const next = withMemory(ledger, { endRecorded: ended });
  return ended && !ledger.memory.endRecorded ? record(next, { type: 'agreement_ended' }, endsAt) : next;
}

export function settlePause(ledger: Ledger, now: number): Ledger {
  const { pausedUntil } = ledger.status;
  if (pausedUntil === null || now < pausedUntil) return ledger;
  return record(withStatus(ledger, { pausedUntil: null }), { type: 'pause_ended' }, pausedUntil);
}
