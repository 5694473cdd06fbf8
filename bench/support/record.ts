import type { EventBody, RecordEvent } from '../../src/events/event.ts';
import { stamp } from '../../src/events/stamp.ts';
import { MINUTE } from '../../src/time/time.ts';

export const EVENT_GAP = 5 * MINUTE;

export const SCREENSHOT: EventBody = { type: 'screenshot', detail: 'blurred', site: 'example.org', bytes: 900 };
export const VPN_NOTICE: EventBody = {
  type: 'vpn_detected',
  confidence: 'high',
  method: 'interface_name',
  reasons: ['tunnel_carries_traffic'],
  alerted: ['child', 'parent'],
};

function bodyOf(age: number, at: number): EventBody {
  if (age % 100 === 50) return { type: 'vpn_ended', since: at - 10 * EVENT_GAP };
  return age % 100 === 60 ? VPN_NOTICE : SCREENSHOT;
}

/** One device's events up to `end`, oldest first: one every five minutes, day and night, with three VPN episodes a day. */
export function recordOf(count: number, end: number): RecordEvent[] {
  return Array.from({ length: count }, (_, index) => {
    const age = count - 1 - index;
    const at = end - age * EVENT_GAP;
    return stamp(bodyOf(age, at), 'device', index + 1, at);
  });
}
