import type { Terms } from '../agreement/terms.ts';
import { browser } from '../device/browser.ts';
import { withTimeout } from '../device/timeout.ts';
import { TITLE_LENGTH } from '../events/event.ts';
import { siteOf } from '../privacy/sites.ts';
import { SECOND } from '../time/time.ts';
import { capturablePage, watchForChange } from './page.ts';
import { shrink } from './shrink.ts';

export interface Screenshot {
  image: Uint8Array<ArrayBuffer>;
  site: string;
  title?: string;
}

/** Every reason not to capture gives the same `skipped`. `failed` is a page that could have been taken. */
export async function takeScreenshot(
  { detail, privateSites }: Terms,
  hub: string,
): Promise<Screenshot | 'skipped' | 'failed'> {
  const before = await capturablePage({ privateSites, hub });
  if (!before) return 'skipped';

  const watch = watchForChange(before);
  const capture = browser.tabs.captureVisibleTab(before.windowId, { format: 'jpeg', quality: 92 });
  const picture = await withTimeout(3 * SECOND, capture).catch(() => undefined);
  const after = await capturablePage({ privateSites, hub });
  if (watch.stop() || after?.tabId !== before.tabId || after.url !== before.url) return 'skipped';

  const image = picture && (await shrink(picture, detail, after.width).catch(() => undefined));
  if (!image) return 'failed';
  const title = detail === 'readable' && after.title ? after.title.slice(0, TITLE_LENGTH) : undefined;
  return { image, site: siteOf(after.url) ?? '', title };
}
