import { browser } from '../device/browser.ts';
import { readState } from '../device/database.ts';
import { isActive } from '../device/state.ts';
import { bareFrame } from '../privacy/frame.ts';
import { isHelp } from '../privacy/private-pages.ts';
import { isSearchSite } from '../privacy/searches.ts';
import { SECOND } from '../time/time.ts';
import { readFrames } from './frames.ts';

// A search engine tells the next page its own name, but not what was searched for. So help is followed from one page
// to the next. Nothing of this is stored: the worker holds it for the moment between the two, and then the page does.

const PORTS = { used: 'page-used', clicked: 'link-clicked' };
const SLOWEST_PAGE = 30 * SECOND;
const SLOWEST_REDIRECT = 5 * SECOND;

/** For each tab that is on help or has just left it, until when a new page counts as opened from there. */
const trails = new Map<number, { until: number; clickedAt?: number }>();

/**
 * Runs in a page of help. The worker may be stopped while the page is read, and a click may leave the page before it
 * has started again, so any movement wakes it.
 */
function reportUse(ports: typeof PORTS): void {
  if (Reflect.has(globalThis, ports.used)) return;
  Reflect.set(globalThis, ports.used, true);
  let usedAt = Number.NEGATIVE_INFINITY;
  const onUse = ({ timeStamp }: Event): void => {
    if (timeStamp - usedAt < 5000) return;
    usedAt = timeStamp;
    chrome.runtime?.connect({ name: ports.used });
  };
  const onClick = (event: Event): void => {
    const isLink = event.composedPath().some((target) => target instanceof HTMLAnchorElement);
    if (isLink) chrome.runtime?.connect({ name: ports.clicked });
  };
  for (const type of ['pointermove', 'pointerdown', 'wheel', 'keydown'])
    addEventListener(type, onUse, { capture: true, passive: true });
  for (const type of ['click', 'auxclick', 'contextmenu']) addEventListener(type, onClick, true);
}

/** Runs in the next page. One whose address was typed follows no click and has no referrer. */
function markOpened(clicked: boolean): void {
  if (clicked || document.referrer || globalThis.openedFromHelpAt)
    globalThis.openedFromHelpAt = location.href.split('#')[0];
}

async function runIn<Value>(tabId: number, func: (value: Value) => void, value: Value): Promise<void> {
  // A page that has closed, or that refuses scripts, is not captured either.
  await browser.scripting
    .executeScript({ target: { tabId }, func, args: [value], injectImmediately: true })
    .catch(() => {});
}

async function onPage(tabId: number, { url = '', title }: browser.Tabs.Tab, loaded: boolean): Promise<void> {
  const state = await readState();
  if (!isActive(state) || !/^https?:/.test(url)) return;
  const now = performance.now();
  const trail = trails.get(tabId);

  // Some engines keep the search out of the address. Before the page has loaded, the title may be the last page's.
  const frames = loaded && isSearchSite(url) ? await readFrames(tabId) : [];
  if (
    [bareFrame(url, loaded ? title : ''), ...frames].some((frame) =>
      isHelp(frame, state.ledger.status.terms.privateSites),
    )
  ) {
    trails.set(tabId, { ...trails.get(tabId), until: Number.POSITIVE_INFINITY });
    await runIn(tabId, reportUse, PORTS);
  } else if (trail && now < trail.until) {
    trails.set(tabId, { until: Math.min(trail.until, now + SLOWEST_REDIRECT) });
    await runIn(tabId, markOpened, trail.clickedAt !== undefined && now < trail.clickedAt + SLOWEST_PAGE);
  }
}

async function onReport(port: browser.Runtime.Port): Promise<void> {
  const { tab, url } = port.sender ?? {};
  if (!Object.values(PORTS).includes(port.name) || tab?.id === undefined) return;
  port.disconnect();
  const now = performance.now();
  const clickedAt = port.name === PORTS.clicked ? now : trails.get(tab.id)?.clickedAt;
  trails.set(tab.id, { until: now + SLOWEST_PAGE, clickedAt });

  // A worker that was slow to start hears of the next page first.
  for (const other of await browser.tabs.query({ active: true, windowId: tab.windowId })) {
    if (other.id === undefined || other.url === url || ![other.id, other.openerTabId].includes(tab.id)) continue;
    if (!trails.has(other.id)) trails.set(other.id, { until: now + SLOWEST_PAGE, clickedAt });
    await onPage(other.id, other, false);
  }
}

/** Call in the worker's first turn. */
export function followHelp(): void {
  browser.runtime.onConnect.addListener(onReport);
  browser.tabs.onCreated.addListener(({ id, openerTabId }) => {
    const trail = openerTabId !== undefined && trails.get(openerTabId);
    if (trail && id !== undefined) trails.set(id, trail);
  });
  browser.tabs.onUpdated.addListener((tabId, { url, status }, tab) => {
    if (url || status === 'complete') return onPage(tabId, tab, status === 'complete');
  });
  browser.tabs.onRemoved.addListener((tabId) => trails.delete(tabId));
}
