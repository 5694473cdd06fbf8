import { resolve } from 'node:path';
import type { Browser } from 'puppeteer-core';

/** Another extension that sets the browser's proxy, as VPN extensions do. Chromium never proxies loopback. */
export async function vpnExtension(browser: Browser) {
  const id = await browser.installExtension(resolve('tests/fixtures/vpn-extension'));
  const page = await browser.newPage({ background: true });
  await page.goto(`chrome-extension://${id}/page.html`);
  return {
    /** By default the proxy is never used, so that the test's own pages still load. */
    up: (
      rules: chrome.proxy.ProxyRules = {
        singleProxy: { scheme: 'socks5', host: '127.0.0.1', port: 9 },
        bypassList: ['*'],
      },
    ) => page.evaluate((value) => chrome.proxy.settings.set({ value }), { mode: 'fixed_servers' as const, rules }),
    down: () => page.evaluate(() => chrome.proxy.settings.clear({})),
  };
}
