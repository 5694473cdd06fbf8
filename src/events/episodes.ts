import { clipped, type Span } from '../time/spans.ts';
import { oldestFirst, type RecordEvent } from './event.ts';

/** Nothing is checked after one of these. */
export const STOPPING_TYPES = ['left', 'device_removed', 'extension_removed'];
export const EPISODE_TYPES = ['vpn_detected', 'vpn_continues', 'vpn_ended', ...STOPPING_TYPES];

function startNamedBy(event: RecordEvent): number | undefined {
  if (event.type === 'vpn_detected') return event.at;
  if (event.type === 'vpn_continues' || event.type === 'vpn_ended') return event.since;
  return event.type === 'uptime' ? event.vpnSince : undefined;
}

/**
 * The VPN episodes inside `within`, from first notice to last, whether or not all of that time was checked.
 * `openSince` is the status's word, for an episode whose notices have expired while it is still on.
 */
export function episodes(events: RecordEvent[], within: Span, openSince: number | null = null): Span[] {
  const spans: Span[] = [];
  let from: number | undefined;
  for (const event of events.toSorted(oldestFirst)) {
    from ??= startNamedBy(event);
    if (event.type !== 'vpn_ended' && !STOPPING_TYPES.includes(event.type)) continue;
    if (from !== undefined) spans.push({ from, to: event.at });
    from = undefined;
  }
  if (openSince !== null && openSince >= (spans.at(-1)?.to ?? 0)) from ??= openSince;
  if (from !== undefined) spans.push({ from, to: within.to });
  return clipped(spans, within);
}
