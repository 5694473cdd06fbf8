const TIMEOUT = 20_000;

// Polled on a timer, because a tab in the background draws no frames.
const polling = { polling: 50, timeout: TIMEOUT };

export const textOf = (page) => page.evaluate(() => document.body.innerText);

async function until(page, what, condition, argument, timeout = TIMEOUT) {
  try {
    return await page.waitForFunction(condition, { ...polling, timeout }, argument);
  } catch (cause) {
    throw new Error(`Waited for ${what}, but the page says:\n${await textOf(page).catch(() => '')}`, { cause });
  }
}

export const sees = (page, text, timeout?) =>
  until(page, `“${text}”`, (wanted) => document.body?.innerText.includes(wanted), text, timeout);

export const stopsSeeing = (page, text, timeout?) =>
  until(page, `“${text}” to go`, (unwanted) => !document.body.innerText.includes(unwanted), text, timeout);

/** Opens whatever an element is folded away in, outermost first, as a person would. */
function unfold(element) {
  const folds = [];
  for (let inner = element; inner.parentElement; inner = inner.parentElement) {
    if (inner.parentElement.matches('details:not([open])') && !inner.matches('summary'))
      folds.unshift(inner.parentElement);
  }
  for (const fold of folds) fold.querySelector('summary').click();
}

/** Clicks the first button, link or choice with exactly these words, inside the open dialog if there is one. */
export async function press(page, words) {
  function find(wanted) {
    const controls = [
      ...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button, a, summary, label'),
    ].filter((element) => element.ariaDisabled !== 'true');
    return (
      controls.find((element) => element.innerText.trim() === wanted) ??
      controls.find((element) => element.closest('details:not([open])') && element.textContent.trim() === wanted)
    );
  }
  await page.bringToFront();
  const control = await until(page, `a control “${words}”`, find, words);
  await control.evaluate(unfold);
  await control.click();
}

export async function fill(page, label, value) {
  const find = (wanted) =>
    [...document.querySelectorAll('input, textarea, select')].find(
      (field) => (field.labels?.[0]?.textContent.trim() ?? field.ariaLabel) === wanted,
    );
  const field = await until(page, `a field “${label}”`, find, label);
  await field.evaluate(unfold);
  await field.evaluate((element, typed) => {
    element.value = typed;
    element.dispatchEvent(new Event('input', { bubbles: true }));
  }, String(value));
}

/** Presses a dashboard button and waits until the hub has the request, which the device may collect at any moment. */
export const pressRequest = (page, words) =>
  Promise.all([page.waitForResponse((response) => response.url().endsWith('/requests')), press(page, words)]);
