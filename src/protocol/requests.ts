import { changesIn, fitsFirstEdition, isEmpty, stillToMake, withChanges } from '../agreement/changes.ts';
import { endDateFault, StatedTerms } from '../agreement/terms.ts';
import type { Action } from '../events/actions.ts';
import { hasRoomFor } from '../events/proposals.ts';
import { MOST_PROPOSALS_A_SIDE, type Status } from '../events/status.ts';
import { agreementText } from '../messages/agreement.ts';
import { FIRST_EDITION } from '../schema/editions.ts';
import type { Side } from '../schema/fields.ts';
import { parse } from './parse.ts';
import { Problem } from './problem.ts';

interface Circumstances {
  side: Side;
  status: Status;
  /** The other end's. */
  edition?: number;
  now: number;
}

/** Refuses, in the same words on both sides, an action that the agreement's rules could only ignore. */
export function checkAction(action: Action, { side, status, edition = FIRST_EDITION, now }: Circumstances): void {
  if (action.type === 'proposal_answered') {
    const proposal = status.proposals.find(({ id }) => id === action.proposal);
    const fault = proposal && action.accepted && endDateFault(proposal.changes, now);
    if (fault) throw new Problem('bad_request', fault);
    if (!proposal && side === 'child') throw new Problem('conflict', agreementText.notWaiting());
  }
  if (action.type !== 'proposal') return;

  const { terms } = status;
  const changes = changesIn(action, terms);
  const fault = endDateFault(changes, now);
  if (fault) throw new Problem('bad_request', fault);
  parse(StatedTerms, withChanges(terms, changes));
  if (edition === FIRST_EDITION && !fitsFirstEdition(terms, changes)) {
    throw new Problem('conflict', agreementText.otherEndTooOld[side]());
  }
  if (side === 'child' && !hasRoomFor(status, side) && !isEmpty(stillToMake(terms, changes))) {
    throw new Problem('conflict', agreementText.tooManyWaiting({ most: MOST_PROPOSALS_A_SIDE }));
  }
}
