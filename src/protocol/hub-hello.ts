import * as z from 'zod/mini';
import { SECOND } from '../time/time.ts';
import type { Call } from './call.ts';

/** A hub's answer to `GET /api/hub`. It isn't sealed, so it is good for advice and never for a decision. */
export const HubHello = z.object({
  service: z.literal('porchlight'),
  hubId: z.string(),
  time: z.number(),
  version: z.string(),
  paired: z.optional(z.boolean()),
});
export type HubHello = z.infer<typeof HubHello>;

export const HubAnswer = z.union([HubHello, z.enum(['unreachable', 'not_a_hub'])]);
export type HubAnswer = z.infer<typeof HubAnswer>;

export function hubHelloRequest(hub: string, deviceId?: string): Call {
  const query = deviceId ? `?${new URLSearchParams({ device: deviceId })}` : '';
  const signal = AbortSignal.timeout(5 * SECOND);
  return [`${hub}/api/hub${query}`, { redirect: 'manual', cache: 'no-store', signal }];
}

export async function readHubHello(answering: Promise<Response>): Promise<HubAnswer> {
  const response = await answering.catch(() => undefined);
  // A server error is a proxy saying that it couldn't reach the hub either.
  if (!response || response.status >= 500) return 'unreachable';
  return HubHello.safeParse(await response.json().catch(() => undefined)).data ?? 'not_a_hub';
}
