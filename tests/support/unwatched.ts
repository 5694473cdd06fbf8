import { childsBrowser, ORIGIN } from './child.ts';
import { act, command } from './commands.ts';

/**
 * A child's browser whose worker lives and dies as it does at home, since no debugger is ever attached to it.
 * Whatever `childsBrowser` reads in the worker is read in a page of the extension, which wakes nothing.
 */
export async function unwatchedBrowser(options = {}) {
  const child = await childsBrowser(options);
  // This page has no script of its own.
  const page = await child.browser.newPage({ background: true });
  await page.goto(`${ORIGIN}/limitations.html`);

  return Object.assign(child, {
    page,
    command: (message) => command(page, message),
    act: (action) => act(page, action),
    inWorker: (work, ...values) => page.evaluate(work, ...values),
    /** Makes the browser's own alarm due, and doesn't wait for its work. */
    ring: (name) =>
      page.evaluate(
        (alarm) => chrome.alarms.create(alarm, { delayInMinutes: 0, ...(alarm === 'tick' && { periodInMinutes: 1 }) }),
        name,
      ),
    workerRuns: () =>
      page.evaluate(async () => (await chrome.runtime.getContexts({ contextTypes: ['BACKGROUND'] })).length > 0),
    async stopWorker() {
      const devtools = await page.createCDPSession();
      await devtools.send('ServiceWorker.enable');
      await devtools.send('ServiceWorker.stopAllWorkers');
      await devtools.detach();
    },
  });
}
