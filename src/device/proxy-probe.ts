import { SECOND } from '../time/time.ts';
import { browser, hasSiteAccess } from './browser.ts';

/** An address set aside for documentation (RFC 5737): no name is looked up for it, and no computer has it. */
const NOWHERE = 'https://192.0.2.1/porchlight-proxy-check/';
const TIMEOUT = 2 * SECOND;

/** Firefox's typings lack the field. Its host and port are left out here, so that nothing can read them. */
type Request = { url: string; proxyInfo?: { type: string } | null };

const answers = new Map<string, boolean | undefined>();

function noteAndCancel({ url, proxyInfo }: Request): { cancel: true } {
  if (answers.has(url)) answers.set(url, (proxyInfo?.type ?? 'direct') !== 'direct');
  return { cancel: true };
}

export function interceptProxyProbes(): void {
  browser.webRequest?.onBeforeRequest.addListener(noteAndCancel, { urls: [`${NOWHERE}*`] }, ['blocking']);
}

/**
 * Firefox lets an extension choose a proxy for each request, which leaves the setting as it was. So this makes a
 * request, sees what was chosen, and cancels it unsent. Watching real page loads would tie notices to browsing.
 */
export async function probeProxy(): Promise<boolean | undefined> {
  const canCancel = browser.webRequest?.onBeforeRequest.hasListener(noteAndCancel);
  if (!canCancel || !(await hasSiteAccess())) return undefined;
  const url = NOWHERE + crypto.randomUUID();
  answers.set(url, undefined);
  await fetch(url, { signal: AbortSignal.timeout(TIMEOUT) }).catch(() => undefined);
  const proxied = answers.get(url);
  answers.delete(url);
  return proxied;
}
