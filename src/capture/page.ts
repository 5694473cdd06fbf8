import { browser } from '../device/browser.ts';
import type { CaptureTerms, Scene } from './decision.ts';
import { readFrames } from './frames.ts';

const IDLE_SECONDS = 180;

/** The front tab, unless nobody could be looking at it or it is on its way to another page. */
export async function lookAtScreen({ video }: CaptureTerms): Promise<Scene | undefined> {
  const idleState = await browser.idle.queryState(IDLE_SECONDS);
  if (idleState !== 'active' && !(idleState === 'idle' && video)) return undefined;
  // It rejects when the last window has been closed.
  const window = await browser.windows.getLastFocused().catch(() => undefined);
  if (!window?.focused || window.incognito || window.state === 'minimized' || window.id === undefined) return undefined;

  const [tab] = await browser.tabs.query({ active: true, windowId: window.id });
  if (tab?.id === undefined || !tab.url || tab.pendingUrl) return undefined;
  const frames = await readFrames(tab.id);
  return { idleState, windowId: window.id, tabId: tab.id, url: tab.url, width: tab.width, frames };
}

/** Notices a switch or a navigation even if it is undone before the capture ends. */
export function watchForChange(): { affects(tabId: number): boolean; stop(): void } {
  let switched = false;
  const navigated = new Set<number>();
  const onSwitch = (): void => {
    switched = true;
  };
  const onUpdate = (tabId: number, { url, status }: { url?: string; status?: string }): void => {
    if (url || status === 'loading') navigated.add(tabId);
  };
  browser.tabs.onActivated.addListener(onSwitch);
  browser.windows.onFocusChanged.addListener(onSwitch);
  browser.tabs.onUpdated.addListener(onUpdate);
  return {
    affects: (tabId) => switched || navigated.has(tabId),
    stop() {
      browser.tabs.onActivated.removeListener(onSwitch);
      browser.windows.onFocusChanged.removeListener(onSwitch);
      browser.tabs.onUpdated.removeListener(onUpdate);
    },
  };
}
