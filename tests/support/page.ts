import type { ElementHandle, Page } from 'puppeteer-core';

const TIMEOUT = 20_000;
const MOST_CLICKS = 5;
/** Puppeteer's words for a control that has scrolled away or been redrawn, before any click is sent. */
const NOWHERE_TO_CLICK = /not clickable|detached from document/;

// Polled on a timer, because a tab in the background draws no frames.
const polling = { polling: 50, timeout: TIMEOUT };

export const textOf = (page: Page) => page.evaluate(() => document.body.innerText);

async function until(
  page: Page,
  what: string,
  condition: (words: string) => unknown,
  argument: string,
  timeout = TIMEOUT,
) {
  try {
    return await page.waitForFunction(condition, { ...polling, timeout }, argument);
  } catch (cause) {
    throw new Error(`Waited for ${what}, but the page says:\n${await textOf(page).catch(() => '')}`, { cause });
  }
}

export const sees = (page: Page, text: string, timeout?: number) =>
  until(page, `“${text}”`, (wanted) => document.body?.innerText.includes(wanted), text, timeout);

export const stopsSeeing = (page: Page, text: string, timeout?: number) =>
  until(page, `“${text}” to go`, (unwanted) => !document.body.innerText.includes(unwanted), text, timeout);

/** Opens whatever an element is folded away in, outermost first, as a person would. */
function unfold(element: Element) {
  const folds = [];
  for (let inner = element; inner.parentElement; inner = inner.parentElement) {
    if (inner.parentElement.matches('details:not([open])') && !inner.matches('summary'))
      folds.unshift(inner.parentElement);
  }
  for (const fold of folds) fold.querySelector('summary')?.click();
}

async function reach<Found extends Element>(
  page: Page,
  what: string,
  find: (words: string) => Found | undefined,
  words: string,
) {
  const element = (await until(page, what, find, words)) as ElementHandle<Found>;
  await element.evaluate(unfold);
  return element;
}

/** A page that is still loading can shift between the aim and the click. A click that misses does nothing. */
async function hits(element: ElementHandle<Element>) {
  const aim = await element.evaluateHandle((target) => {
    const state = { missed: false, watch: new AbortController() };
    window.addEventListener(
      'click',
      (event) => {
        state.missed = !event.composedPath().includes(target);
        if (!state.missed) return;
        event.preventDefault();
        event.stopPropagation();
      },
      { capture: true, once: true, signal: state.watch.signal },
    );
    return state;
  });
  const clicked = await element.click().then(
    () => true,
    (error: Error) => (NOWHERE_TO_CLICK.test(error.message) ? false : Promise.reject(error)),
  );
  const outcome = aim.evaluate(({ missed, watch }) => {
    watch.abort();
    return !missed;
  });
  // Only a hit can have closed or left the page.
  return (await outcome.catch(() => true)) && clicked;
}

/** Clicks the first button, link or choice with exactly these words, inside the open dialog if there is one. */
export async function press(page: Page, words: string) {
  function find(wanted: string) {
    const controls = [
      ...(document.querySelector('dialog[open]') ?? document).querySelectorAll<HTMLElement>(
        'button, a, summary, label',
      ),
    ].filter((element) => element.ariaDisabled !== 'true');
    return (
      controls.find((element) => element.innerText.trim() === wanted) ??
      controls.find((element) => element.closest('details:not([open])') && element.textContent.trim() === wanted)
    );
  }
  await page.bringToFront();
  for (let tries = 0; tries < MOST_CLICKS; tries++) {
    if (await hits(await reach(page, `a control “${words}”`, find, words))) return;
  }
  throw new Error(`Something covers the control “${words}”, or it keeps moving.`);
}

export async function fill(page: Page, label: string, value: string | number) {
  const find = (wanted: string) =>
    [...document.querySelectorAll<HTMLInputElement>('input, textarea, select')].find(
      (field) => (field.labels?.[0]?.textContent.trim() ?? field.ariaLabel) === wanted,
    );
  const field = await reach(page, `a field “${label}”`, find, label);
  await field.evaluate((element, typed) => {
    element.value = typed;
    element.dispatchEvent(new Event('input', { bubbles: true }));
  }, String(value));
}

/** Presses a dashboard button and waits until the hub has the request, which the device may collect at any moment. */
export const pressRequest = (page: Page, words: string) =>
  Promise.all([page.waitForResponse((response) => response.url().endsWith('/requests')), press(page, words)]);
