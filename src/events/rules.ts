import { unknownVerdict } from '../detection/verdict.ts';
import { MINUTE } from '../time/time.ts';
import type { ChildAction } from './actions.ts';
import {
  answerParent,
  answerProposal,
  askForParent,
  propose,
  settleEndDate,
  settlePause,
  stop,
  withdrawProposal,
} from './agreement.ts';
import { answerLimit, settleAllowance } from './allowance.ts';
import { DEVICE_FACTS, type RecordEvent, signed } from './event.ts';
import { type Ledger, record, withStatus } from './ledger.ts';
import { markExpected, unmarkExpected } from './networks.ts';
import { clearQuiet, setQuiet, settleQuiet } from './quiet.ts';
import { monitoring } from './status.ts';

/** Everything that follows from time passing. It runs before and after every other rule. */
export function settle(ledger: Ledger, now: number): Ledger {
  if (ledger.status.left) return ledger;
  const next = [settlePause, settleQuiet, settleEndDate, settleAllowance].reduce((so, rule) => rule(so, now), ledger);
  return monitoring(next.status, now) === 'on' ? next : withStatus(next, { verdict: unknownVerdict('not_checked') });
}

function follow(ledger: Ledger, event: RecordEvent, now: number): Ledger {
  switch (event.type) {
    case 'proposal':
      return propose(event.by.side === 'parent' ? answerLimit(ledger) : ledger, event, now);
    case 'proposal_answered':
      return answerProposal(ledger, event, now);
    case 'proposal_withdrawn':
      return withdrawProposal(ledger, event.by.side);
    case 'parent_asked':
      return askForParent(ledger, event.parent);
    case 'parent_answered':
      return answerParent(ledger, event);
    case 'paused':
      return withStatus(ledger, { pausedUntil: now + event.minutes * MINUTE });
    case 'pause_lifted':
      return withStatus(ledger, { pausedUntil: null });
    case 'quiet_requested':
      return setQuiet(ledger, event, now);
    case 'quiet_lifted':
      return clearQuiet(ledger, event.by.side, 'lifted', now);
    case 'network_marked':
      return markExpected(ledger, event, now);
    case 'network_unmarked':
      return unmarkExpected(ledger, event.notice);
    case 'limit_kept':
      return answerLimit(ledger);
    case 'left':
      return stop(ledger);
    default:
      return ledger;
  }
}

export function childActs(ledger: Ledger, action: ChildAction, now: number): Ledger {
  const { childName, terms } = ledger.status;
  const next = record(ledger, signed(action, { side: 'child', name: childName }, terms), now);
  return next.fresh.slice(-1).reduce((so, event) => follow(so, event, now), next);
}

const CHILDS_OWN = new Set([...DEVICE_FACTS, 'parent_answered', 'paused', 'pause_lifted', 'left']);

/** The hub is a parent's machine, so nothing from it can stand in for the word of the child or their device. */
export function speaksForChild(event: RecordEvent): boolean {
  return event.origin !== 'hub' || CHILDS_OWN.has(event.type) || ('by' in event && event.by.side === 'child');
}

export function hubSays(ledger: Ledger, event: RecordEvent, now: number): Ledger {
  return ledger.status.left || speaksForChild(event) ? ledger : follow(ledger, event, now);
}
