import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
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

/** One period of the defaults: five ticks, a probe and a capture. */
export const LEAST_MINUTES = 5;
const MOST_PERCENT = 0.3;
/** Long enough for the browser to finish starting, and for the first screenshot, which comes early. */
const START_UP = 75 * SECOND;
const WINDOW = { args: ['--window-size=1920,1080'] };

const cpuTime = (browser) => sum(processTree(browser.process().pid).map((each) => each.cpuTime));

async function showOnly(browser, url) {
  const others = await browser.pages();
  await (await browser.newPage()).goto(url);
  for (const page of others) await page.close();
}

/** A debugger would keep the worker awake, and add work of its own to every page. */
async function detachDebugger(browser) {
  const connection = (await browser.target().createCDPSession()).connection();
  await connection.send('Target.setAutoAttach', { autoAttach: false, waitForDebuggerOnStart: false, flatten: true });
  await connection.send('Target.setDiscoverTargets', { discover: false });
  const { targetInfos } = await connection.send('Target.getTargets');
  assert(!targetInfos.some(({ type, attached }) => type === 'service_worker' && attached), 'The worker has a debugger');
}

/** Captures are 2.5 to 7.5 minutes apart, so one just past the middle of five minutes is the only one in them. */
async function placeCapture(child, when) {
  const popup = await child.popup();
  await popup.evaluate((moment) => chrome.alarms.create('capture', { when: moment }), when);
  await popup.close();
}

export async function cpu({ minutes }) {
  const home = scratchFolder();
  companion('install', home);
  const [hub, web] = await Promise.all([serve(), startWeb()]);
  const [child, plain] = await Promise.all([childsBrowser({ home, ...WINDOW }), openBrowser(WINDOW)]);
  const browsers = [child.browser, plain];
  const parent = await firstParent(hub);
  await child.pair(hub.address, await parent.code());
  for (const browser of browsers) await showOnly(browser, web.url('example.org', { html: PAGES.article }));

  await sleep(START_UP - 20 * SECOND);
  await placeCapture(child, Date.now() + 3 * MINUTE);
  for (const browser of browsers) await detachDebugger(browser);
  await sleep(20 * SECOND);

  const from = Date.now();
  const before = browsers.map(cpuTime);
  await sleep(minutes * MINUTE);
  const [product, baseline] = browsers.map((browser, n) => (100 * (cpuTime(browser) - before[n])) / (minutes * MINUTE));

  const captures = (await parent.events({ type: 'screenshot', from })).length;
  const commands = processTree(child.browser.process().pid).map(({ pid }) => commandOf(pid));
  assert(captures > 0, 'No screenshot reached the hub');
  assert.match(commands.join(), /porchlight-companion/, 'The companion isn’t running');
  return [
    {
      what: `CPU of extension and companion (minutes: ${minutes}, captures: ${captures})`,
      figure: `${product.toFixed(2)}% of a core, ${(product - baseline).toFixed(2)} more`,
      baseline: `${baseline.toFixed(2)}%, the browser alone`,
      target: `at most ${MOST_PERCENT} more`,
      met: product - baseline <= MOST_PERCENT,
    },
  ];
}
