import { SECOND } from '../time/time.ts';
import { browser } from './browser.ts';

const TIME_TO_EXPLAIN = 5 * SECOND;

/** Calls `listener` when someone has switched the extension on again. Call this before any alarm is set. */
export function onSwitchedOn(listener: () => void): void {
  const { onEnabled } = chrome.runtime;
  if (onEnabled) onEnabled.addListener(listener);
  else void inferSwitchedOn(listener);
}

/** Firefox has no event for it. It drops alarms whenever the extension stops, and announces every other kind of start. */
async function inferSwitchedOn(listener: () => void): Promise<void> {
  const explained = new Promise<boolean>((resolve) => {
    browser.runtime.onStartup.addListener(() => resolve(true));
    browser.runtime.onInstalled.addListener(() => resolve(true));
    setTimeout(resolve, TIME_TO_EXPLAIN, false);
  });
  if ((await browser.alarms.getAll()).length === 0 && !(await explained)) listener();
}
