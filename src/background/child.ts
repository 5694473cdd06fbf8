import { endDateFault } from '../agreement/terms.ts';
import { dequeue, idsInLane, LANES } from '../device/outbox.ts';
import { isActive } from '../device/state.ts';
import type { ChildAction } from '../events/actions.ts';
import { childActs } from '../events/rules.ts';
import { Problem } from '../protocol/problem.ts';
import { update } from './store.ts';

/** Takes effect on the device at once, whether or not the hub can be reached. */
export async function act(action: ChildAction): Promise<void> {
  await update(async (state, now) => {
    if (!isActive(state)) throw new Problem('conflict', 'Monitoring isn’t running on this device. Pair it first.');
    const fault = action.type === 'proposal' && endDateFault(action.terms, now);
    if (fault) throw new Problem('bad_request', fault);

    const ledger = childActs(state.ledger, action, now);
    if (action.type !== 'left') return { state: { ...state, ledger } };
    // Screenshots that were never agreed to are not sent.
    const withheld = action.why === 'never_agreed' ? await idsInLane(LANES.screenshots) : [];
    return { state: { ...state, ledger, hashKey: undefined }, writes: [dequeue(withheld)] };
  });
}
