import { browser } from '../device/browser.ts';
import { withTimeout } from '../device/timeout.ts';
import { SECOND } from '../time/time.ts';
import { type CaptureTerms, type Decision, decide, decideBetween } from './decision.ts';
import { lookAtScreen, watchForChange } from './page.ts';
import { shrink } from './shrink.ts';

export interface Screenshot extends Decision {
  /** Absent when the agreement is for the names of sites alone. */
  image?: Uint8Array<ArrayBuffer>;
}

function takePicture(windowId: number): Promise<string | undefined> {
  const capture = browser.tabs.captureVisibleTab(windowId, { format: 'jpeg', quality: 92 });
  return withTimeout(3 * SECOND, capture).catch(() => undefined);
}

/**
 * Every reason not to capture gives the same `skipped`. `failed` is a page that could have been taken.
 * A fault in the rules is neither: it throws.
 */
export async function takeScreenshot(terms: CaptureTerms, hub: string): Promise<Screenshot | 'skipped' | 'failed'> {
  const watch = watchForChange();
  try {
    const before = await lookAtScreen(terms);
    const allowed = before && decide(before, terms, hub);
    if (!allowed) return 'skipped';
    if (!terms.pictures) return allowed;

    const picture = await takePicture(before.windowId);
    const after = await lookAtScreen(terms);
    const decision = after && !watch.affects(before.tabId) && decideBetween(before, after, terms, hub);
    if (!decision) return 'skipped';

    const image = picture && (await shrink(picture, decision.detail, after.width).catch(() => undefined));
    return image ? { ...decision, image } : 'failed';
  } finally {
    watch.stop();
  }
}
