import { type Changes, changesIn, isEmpty, narrowings, stillToMake, withChanges } from '../agreement/changes.ts';
import { endDateFault, StatedTerms } from '../agreement/terms.ts';
import { begin } from './agreement.ts';
import type { EventOf } from './event.ts';
import { type Ledger, record, withStatus } from './ledger.ts';
import { MOST_PROPOSALS_A_SIDE, type Proposal, type Status } from './status.ts';

function withProposals(ledger: Ledger, proposals: Proposal[]): Ledger {
  const left = proposals.map((open) => ({ ...open, changes: stillToMake(ledger.status.terms, open.changes) }));
  return withStatus(ledger, { proposals: left.filter(({ changes }) => !isEmpty(changes)) });
}

/** Other proposals go on waiting, with whatever they still have to change. */
function adopt(ledger: Ledger, changes: Changes, now: number): Ledger {
  const { terms: before, proposals } = ledger.status;
  if (isEmpty(stillToMake(before, changes))) return ledger;
  const terms = withChanges(before, changes);
  const changed = record(withStatus(ledger, { terms }), { type: 'agreement_changed', before, terms }, now);
  return withProposals(changed, proposals);
}

export const hasRoomFor = ({ proposals }: Status, side: Proposal['by']['side']): boolean =>
  proposals.filter(({ by }) => by.side === side).length < MOST_PROPOSALS_A_SIDE;

/** What a parent narrows applies at once. Everything else waits for the other side. */
export function propose(ledger: Ledger, event: EventOf<'proposal'>, now: number): Ledger {
  const { id, by, reason } = event;
  const changes = changesIn(event, ledger.status.terms);
  const next = by.side === 'parent' ? adopt(ledger, narrowings(ledger.status.terms, changes), now) : ledger;
  if (isEmpty(stillToMake(next.status.terms, changes))) return next;
  if (!hasRoomFor(next.status, by.side)) {
    return record(next, { type: 'proposal_lapsed', proposal: id, why: 'too_many' }, now);
  }
  return withProposals(next, [...next.status.proposals, { id, by, changes, ...(reason && { reason }) }]);
}

/** The first edition names no proposal, and means that its side should have none waiting. */
export function withdrawProposal(ledger: Ledger, { by, proposal }: EventOf<'proposal_withdrawn'>): Ledger {
  const isWithdrawn = (open: Proposal): boolean => open.by.side === by.side && open.id === (proposal ?? open.id);
  return withStatus(ledger, { proposals: ledger.status.proposals.filter((open) => !isWithdrawn(open)) });
}

/** Only the other side's answer counts. A yes to the child's answer to the first offer starts the agreement. */
export function answerProposal(ledger: Ledger, answer: EventOf<'proposal_answered'>, now: number): Ledger {
  const { proposals, terms, undecided } = ledger.status;
  const proposal = proposals.find(({ id, by }) => id === answer.proposal && by.side !== answer.by.side);
  if (!proposal) return ledger;
  const answered = withStatus(ledger, { proposals: proposals.filter((open) => open !== proposal) });
  if (!answer.accepted) return answered;

  const { id, changes, by } = proposal;
  if (endDateFault(changes, now) || !StatedTerms.safeParse(withChanges(terms, changes)).success) {
    return record(answered, { type: 'proposal_lapsed', proposal: id, why: 'no_longer_fits' }, now);
  }
  const adopted = adopt(answered, changes, now);
  return undecided && by.side === 'child' ? begin(adopted, now) : adopted;
}
