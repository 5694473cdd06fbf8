import { openJournal } from '../device/browser.ts';
import { isActive } from '../device/state.ts';
import { DAY, hasPassed } from '../time/time.ts';
import { update } from './store.ts';

/** On a full disk the review stays due, and each tick would open another. */
let openedAt: number | undefined;

/** The day after pairing, and then monthly, in case someone else pressed "I agree". Nothing can turn this off. */
export async function openReviewIfDue(): Promise<void> {
  await update(async (state, now) => {
    if (!isActive(state) || !hasPassed(state.review?.first ? DAY : 30 * DAY, state.review?.since, now)) {
      return undefined;
    }
    if (hasPassed(DAY, openedAt, now)) await openJournal('review');
    openedAt = now;
    return { state: { ...state, review: { since: now, first: false } } };
  });
}
