import { EMPTY_BASELINE } from '../../detection/addresses.ts';
import { uplinksUnder } from '../../detection/network.ts';
import { browserSetsProxy, systemSetsProxy } from '../../detection/proxies.ts';
import { readProxy } from '../../device/proxy.ts';
import { SEALED_TYPE } from '../../protocol/seal.ts';
import { type Answer, companion } from '../companion.ts';

const MOST_REPLY_BYTES = 1024 * 1024;

/** No hub says this much, so whatever does is taken to have said nothing. */
async function readBody({ body }: Response): Promise<string> {
  if (!body) return '';
  const reader = body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MOST_REPLY_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return '';
}

export async function post(url: string, body: string, signal: AbortSignal): Promise<Answer | undefined> {
  try {
    const headers = { 'content-type': SEALED_TYPE };
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      signal,
      credentials: 'omit',
      redirect: 'manual',
    });
    return { status: response.status, body: await readBody(response) };
  } catch {
    return undefined;
  }
}

/** An answer's JSON, if that is what it is. */
export const jsonOf = (answer: Answer | undefined): Promise<unknown> =>
  new Response(answer?.body).json().catch(() => undefined);

/** The browser calls itself online while a container's bridge or a tunnel has an address. */
export function isOnline(): boolean {
  const { snapshot } = companion;
  return snapshot ? uplinksUnder({ snapshot, baseline: EMPTY_BASELINE }).length > 0 : navigator.onLine;
}

export async function isProxied(): Promise<boolean> {
  const proxy = await readProxy();
  return browserSetsProxy(proxy) || (proxy?.mode === 'system' && systemSetsProxy(companion.snapshot));
}

export interface Carrier {
  viaCompanion: boolean;
  send(body: string, signal: AbortSignal): Promise<Answer | undefined>;
}

export const direct = (hub: string): Carrier => ({
  viaCompanion: false,
  send: (body, signal) => post(`${hub}/api/sync`, body, signal),
});

/** The ways to the paired hub, likeliest first. A proxy carries the browser's requests too, usually far from home. */
export async function carriersTo(hub: string): Promise<Carrier[]> {
  if (!companion.snapshot) return [direct(hub)];
  const relayed: Carrier = { viaCompanion: true, send: (body, signal) => companion.relay(body, signal) };
  const carriers = [direct(hub), relayed];
  return (await isProxied()) ? carriers.reverse() : carriers;
}
