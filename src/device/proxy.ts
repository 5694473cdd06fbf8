import * as z from 'zod/mini';
import type { BrowserProxy } from '../detection/proxies.ts';
import { onlyGoesDirect } from '../detection/proxy-script.ts';
import { browser } from './browser.ts';
import { interceptProxyProbes, probeProxy } from './proxy-probe.ts';

const FIREFOX_MODES: Record<string, string> = {
  none: 'direct',
  autoDetect: 'auto_detect',
  manual: 'fixed_servers',
  autoConfig: 'pac_script',
};

const text = z.optional(z.string());
const Setting = z.object({
  levelOfControl: z.string(),
  value: z.union([
    z.object({ mode: z.string(), pacScript: z.optional(z.object({ data: text, url: text })) }),
    z.object({ proxyType: z.string(), autoConfigUrl: text }),
  ]),
});

/** A proxy's host, which a script names too, goes no further than this call. */
export async function readProxy(): Promise<BrowserProxy | undefined> {
  const setting = Setting.safeParse(await browser.proxy.settings.get({}).catch(() => undefined)).data;
  if (!setting) return undefined;
  const { value, levelOfControl } = setting;
  const managed = levelOfControl === 'not_controllable';
  if ('mode' in value) return { ...(await modeOf(value.mode, value.pacScript)), managed };

  const mode = await modeOf(FIREFOX_MODES[value.proxyType] ?? value.proxyType, { url: value.autoConfigUrl });
  const proxied = await probeProxy();
  return { ...mode, managed, proxied, partial: proxied === undefined };
}

async function modeOf(
  mode: string,
  script: { data?: string; url?: string } = {},
): Promise<Pick<BrowserProxy, 'mode' | 'unread'>> {
  if (mode !== 'pac_script') return { mode };
  const source = script.data ?? (await inlineText(script.url));
  if (source === undefined) return { mode, unread: true };
  return { mode: onlyGoesDirect(source) ? 'direct' : mode };
}

/** A script at any other address is never fetched: the extension contacts nobody whom the family didn't choose. */
async function inlineText(url = ''): Promise<string | undefined> {
  if (!url.startsWith('data:')) return undefined;
  return fetch(url).then(
    (response) => response.text(),
    () => undefined,
  );
}

export function onProxyChange(listener: () => void): void {
  interceptProxyProbes();
  browser.proxy.settings.onChange.addListener(listener);
}
