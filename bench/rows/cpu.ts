import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'puppeteer-core';
import { MINUTE, SECOND } from '../../src/time/time.ts';
import { openBrowser } from '../../tests/support/browser.ts';
import { childsBrowser, companion } from '../../tests/support/child.ts';
import { scratchFolder } from '../../tests/support/cleanup.ts';
import { serve } from '../../tests/support/hub.ts';
import { firstParent } from '../../tests/support/parent.ts';
import { startWeb } from '../../tests/support/web.ts';
import { sum } from '../support/figures.ts';
import { PAGES } from '../support/pages.ts';
import { commandOf, processTree } from '../support/processes.ts';

/** One period of the defaults: five ticks and a capture. */
export const LEAST_MINUTES = 5;
const MOST_PERCENT = 0.3;
/** Long enough for the browser to finish starting, and for the first screenshot, which comes early. */
const START_UP = 75 * SECOND;
const WINDOW = { args: ['--window-size=1920,1080'] };

type Child = Awaited<ReturnType<typeof childsBrowser>>;

function processesOf(browser: Browser) {
  const pid = browser.process()?.pid;
  assert(pid, 'The browser isn’t running');
  return processTree(pid);
}

const cpuTime = (browser: Browser): number => sum(processesOf(browser).map((each) => each.cpuTime));
const hasCompanion = (browser: Browser): boolean =>
  processesOf(browser).some(({ pid }) => commandOf(pid).includes('porchlight-companion'));

/** Gives the percentage of a core that the browser's processes have used since now. */
function meter(browser: Browser): () => number {
  const [since, before] = [Date.now(), cpuTime(browser)];
  return () => (100 * (cpuTime(browser) - before)) / (Date.now() - since);
}

async function showOnly(browser: Browser, url: string) {
  const others = await browser.pages();
  await (await browser.newPage()).goto(url);
  for (const page of others) await page.close();
}

/** A debugger would keep the worker awake, and add work of its own to every page. */
async function detachDebugger(browser: Browser) {
  const connection = (await browser.target().createCDPSession()).connection();
  assert(connection, 'The browser has no connection');
  await connection.send('Target.setAutoAttach', { autoAttach: false, waitForDebuggerOnStart: false, flatten: true });
  await connection.send('Target.setDiscoverTargets', { discover: false });
  const { targetInfos } = await connection.send('Target.getTargets');
  assert(!targetInfos.some(({ type, attached }) => type === 'service_worker' && attached), 'The worker has a debugger');
}

/** Captures are 2.5 to 7.5 minutes apart, so one just past the middle of five minutes is the only one in them. */
async function placeCapture(child: Child, when: number) {
  const popup = await child.popup();
  await popup.evaluate((moment: number) => chrome.alarms.create('capture', { when: moment }), when);
  await popup.close();
}

/** With the companion, without it and without the extension, side by side, so that the row takes one period. */
export async function cpu({ minutes }: { minutes: number }) {
  const home = scratchFolder();
  companion('install', home);
  const [hub, web] = await Promise.all([serve(), startWeb()]);
  const [helped, alone, plain] = await Promise.all([
    childsBrowser({ home, ...WINDOW }),
    childsBrowser(WINDOW),
    openBrowser(WINDOW),
  ]);
  const children = [helped, alone];
  const browsers = [helped.browser, alone.browser, plain];
  const parent = await firstParent(hub);
  const deviceIds: string[] = [];
  for (const child of children) {
    await child.pair(hub.address, await parent.code());
    deviceIds.push(...(await parent.devices()).map(({ id }) => id).filter((id) => !deviceIds.includes(id)));
  }
  for (const browser of browsers) await showOnly(browser, web.url('example.org', { html: PAGES.article }));

  await sleep(START_UP - 20 * SECOND);
  for (const child of children) await placeCapture(child, Date.now() + 3 * MINUTE);
  for (const browser of browsers) await detachDebugger(browser);
  await sleep(20 * SECOND);

  const from = Date.now();
  const meters = { helped: meter(helped.browser), alone: meter(alone.browser), plain: meter(plain) };
  await sleep(minutes * MINUTE);
  const [withCompanion, without, baseline] = [meters.helped(), meters.alone(), meters.plain()];

  assert.deepEqual(
    [hasCompanion(helped.browser), hasCompanion(alone.browser)],
    [true, false],
    'Only one has the companion',
  );
  const screenshots = await parent.events({ type: 'screenshot', from });
  return Object.entries({ 'extension and companion': withCompanion, 'the extension alone': without }).map(
    ([what, product], n) => {
      const captures = screenshots.filter(({ deviceId }) => deviceId === deviceIds[n]).length;
      assert(captures > 0, `No screenshot reached the hub from ${what}`);
      return {
        what: `CPU of ${what} (minutes: ${minutes}, captures: ${captures})`,
        figure: `${product.toFixed(2)}% of a core, ${(product - baseline).toFixed(2)} more`,
        baseline: `${baseline.toFixed(2)}%, the browser alone`,
        target: `at most ${MOST_PERCENT} more`,
        met: product - baseline <= MOST_PERCENT,
      };
    },
  );
}
