import * as z from 'zod/mini';
import type { Call } from './call.ts';

// The requests that the hub and the device both make of an ntfy server, and its answers. Each end does its own fetching.

/** ntfy keeps 4 KB of a message, and JSON can write each byte as six. */
const LONGEST_LINE = 32_000;

const Message = z.object({
  event: z.literal('message'),
  id: z.string().check(z.regex(/^\w{1,40}$/)),
  /** In seconds. */
  time: z.number(),
  topic: z.string(),
  message: z._default(z.string(), ''),
  click: z.optional(z.string()),
});
export type NtfyMessage = z.infer<typeof Message>;

/** `limit` is a 429. `portal` is an answer that isn't ntfy's, as from a Wi-Fi sign-in page or a school's filter. */
export const NtfyTrouble = z.enum(['limit', 'blocked', 'portal']);
export type NtfyTrouble = z.infer<typeof NtfyTrouble>;

export interface Topic {
  server: string;
  topic: string;
}

export const plainly = (signal: AbortSignal): Call[1] => ({
  signal,
  redirect: 'manual',
  credentials: 'omit',
  cache: 'no-store',
});

/** ntfy reads a title as a header, and would decode a name that looks like an encoded word. */
export const literalTitle = (title: string): string => title.replaceAll('=?', '=?utf-8?q?=3D=3F?=');

/** No phone subscribes to a mailbox, so Google needn't be handed a copy. */
export function letterRequest({ server, topic }: Topic, body: string, signal: AbortSignal): Call {
  return [`${server}/${topic}?firebase=no`, { ...plainly(signal), method: 'POST', body }];
}

/** `topic` may be several, with commas. Unless it is a `poll`, the answer stays open for messages to come. */
export function readRequest({ server, topic }: Topic, { since = 'all', poll = true }, signal: AbortSignal): Call {
  return [`${server}/${topic}/json?since=${since}${poll ? '&poll=1' : ''}`, plainly(signal)];
}

export function troubleIn(response: Response | undefined): NtfyTrouble | undefined {
  if (!response || response.status >= 500) return 'blocked';
  if (response.status === 429) return 'limit';
  return response.ok && /json/.test(response.headers.get('content-type') ?? '') ? undefined : 'portal';
}

function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** The messages in an answer, as they come. `onLine` hears of every line, the server's keep-alives too. */
export async function* messagesIn({ body }: Response, onLine?: () => void): AsyncGenerator<NtfyMessage> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let unfinished = ''; reader && unfinished.length <= LONGEST_LINE; ) {
      const { done, value = '\n' } = await reader.read();
      const lines = (unfinished + value).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines) {
        onLine?.();
        const message = Message.safeParse(jsonIn(line)).data;
        if (message) yield message;
      }
      if (done) return;
    }
  } finally {
    await reader?.cancel().catch(() => undefined);
  }
}

/** Nothing if it was published. Only ntfy's own receipt counts, since a sign-in page answers 200 to anything. */
export async function troublePublishing(answering: Promise<Response>): Promise<NtfyTrouble | undefined> {
  try {
    const response = await answering;
    for await (const _receipt of messagesIn(response)) return troubleIn(response);
    return troubleIn(response) ?? 'portal';
  } catch {
    return 'blocked';
  }
}
