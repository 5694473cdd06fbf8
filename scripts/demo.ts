import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import { EXTENSION_ID } from '../src/protocol/identity.ts';
import { PairingCode } from '../src/protocol/pairing-codes.ts';
import { messageOf } from '../src/protocol/problem.ts';
import { launchChromium } from './chromium.ts';
import { ensurePrograms } from './programs.ts';
import { keepTicking, SAMPLE_CHILD, sampleDevice, sampleImage } from './sample/device.ts';
import { stopWithNpm } from './stop-with-npm.js';

const PARENT = { name: 'Parent', password: 'only a demo' };

const folder = mkdtempSync(join(tmpdir(), 'porchlight-demo-'));
const serve = ['dist/porchlight.js', 'serve', '--host', '127.0.0.1', '--port', '0', '--data', join(folder, 'hub')];
const hub = spawn(process.execPath, serve, { stdio: ['ignore', 'pipe', 'inherit'] });
const hubEnded = once(hub, 'exit');
let launching: Promise<Browser> | undefined;
let ending = false;

/** The folder goes last, since both programs write to it as they close. */
async function end(status: number): Promise<void> {
  if (ending) return;
  ending = true;
  hub.kill();
  await Promise.allSettled([hubEnded, launching?.then((browser) => browser.close())]);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.exit(status);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => end(0));
stopWithNpm();

async function setupLink(): Promise<URL> {
  for await (const line of createInterface(hub.stdout)) if (line.includes('/setup?token=')) return new URL(line.trim());
  throw new Error('The hub didn’t start.');
}

function profileWithIconPinned(): string {
  const profile = join(folder, 'browser');
  mkdirSync(join(profile, 'Default'), { recursive: true });
  const preferences = { extensions: { pinned_extensions: [EXTENSION_ID] } };
  writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
  return profile;
}

/** Signs the window in as a new parent who has the sample fortnight, and gets a pairing code for the browser itself. */
async function setUpFamily(page: Page, link: URL): Promise<string> {
  await page.goto(link.origin);
  const post = (path: string, body: object): Promise<unknown> =>
    page.evaluate(
      (url, json) =>
        fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body: json }).then((reply) =>
          reply.json(),
        ),
      path,
      JSON.stringify(body),
    );
  const codeFor = async (childName: string): Promise<string> =>
    PairingCode.parse(await post('/api/pairing-codes', { childName })).code;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  await post('/api/setup', { ...PARENT, timeZone, token: link.searchParams.get('token') });
  keepTicking(await sampleDevice(link.origin, await codeFor(SAMPLE_CHILD), await sampleImage(page)));
  return codeFor('You');
}

async function openAgreement(browser: Browser, address: string, code: string): Promise<void> {
  await browser.installExtension(resolve('dist/extension'));
  const journal = await (await browser.waitForTarget((target) => target.url().includes('/journal/'))).asPage();
  await journal.locator('[name=address]').fill(address);
  await journal.locator('[name=code]').fill(code);
  await journal.locator('button[type=submit]').click();
  await journal.waitForSelector('::-p-aria(I agree)');
}

try {
  await ensurePrograms(['chromium']);
  const link = await setupLink();
  const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
  launching = launchChromium({
    headless,
    defaultViewport: null,
    userDataDir: profileWithIconPinned(),
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
  const browser = await launching;
  const [dashboard = await browser.newPage()] = await browser.pages();
  await openAgreement(browser, link.origin, await setUpFamily(dashboard, link));
  await dashboard.bringToFront();
  await dashboard.reload();
  if (headless) console.log('There is no display here, so the browser is running without a window.');
  console.log(
    `The dashboard shows two weeks of made-up sample data, at ${link.origin} (name “${PARENT.name}”, password “${PARENT.password}”).`,
  );
  console.log('To try the child’s side, press “I agree” in the other tab, then visit a site or turn on a VPN.');
  console.log('Close the window or press Ctrl+C to end the demo and delete everything that it made.');
  await once(browser.process() ?? process, 'exit');
  await end(0);
} catch (error) {
  // Ctrl+C reaches the hub too, whose end may be noticed before the signal is.
  await sleep(100);
  if (!ending) console.error(`The demo couldn’t start: ${messageOf(error)}`);
  await end(1);
}
