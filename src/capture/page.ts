import { browser } from '../device/browser.ts';
import { withTimeout } from '../device/timeout.ts';
import { isPrivateFrame, isPrivateLink } from '../privacy/private-pages.ts';
import { SECOND } from '../time/time.ts';
import { readFrames } from './frames.ts';

const IDLE_SECONDS = 180;

export interface Page {
  windowId: number;
  tabId: number;
  url: string;
  title: string;
  /** In the page's own pixels, of which a dense screen has fewer than the picture. */
  width?: number;
}

export interface Limits {
  privateSites: string[];
  hub: string;
}

async function look({ privateSites, hub }: Limits): Promise<Page | undefined> {
  if ((await browser.idle.queryState(IDLE_SECONDS)) !== 'active') return undefined;
  const window = await browser.windows.getLastFocused();
  if (!window.focused || window.incognito || window.state === 'minimized' || window.id === undefined) return undefined;

  const [tab] = await browser.tabs.query({ active: true, windowId: window.id });
  // While a tab loads, its address is the next page's and its pixels may still be the last page's.
  if (tab?.id === undefined || tab.status !== 'complete' || tab.pendingUrl) return undefined;
  const { url = '' } = tab;
  if (!/^https?:/.test(url) || new URL(url).origin === hub || isPrivateLink(url, privateSites)) return undefined;

  const frames = await withTimeout(3 * SECOND, readFrames(tab.id));
  if (frames.some((frame) => isPrivateFrame(frame, privateSites))) return undefined;
  // The tab's own title falls back to the whole address, which is more than was agreed.
  const title = frames.find((frame) => frame.url === url)?.title ?? '';
  return { windowId: window.id, tabId: tab.id, url, title, width: tab.width };
}

/** The page on screen, if it may be captured. One that can't be checked may not. No caller learns why. */
export function capturablePage(limits: Limits): Promise<Page | undefined> {
  return look(limits).catch(() => undefined);
}

/** Notices a switch or a navigation even if it is undone before the capture ends. */
export function watchForChange(page: Page): { stop(): boolean } {
  let changed = false;
  const onSwitch = (): void => {
    changed = true;
  };
  const onUpdate = (tabId: number, { url, status }: { url?: string; status?: string }): void => {
    changed ||= tabId === page.tabId && Boolean(url ?? status);
  };
  browser.tabs.onActivated.addListener(onSwitch);
  browser.windows.onFocusChanged.addListener(onSwitch);
  browser.tabs.onUpdated.addListener(onUpdate);
  return {
    stop() {
      browser.tabs.onActivated.removeListener(onSwitch);
      browser.windows.onFocusChanged.removeListener(onSwitch);
      browser.tabs.onUpdated.removeListener(onUpdate);
      return changed;
    },
  };
}
