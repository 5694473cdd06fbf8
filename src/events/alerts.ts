import { counted, momentWords } from '../messages/format.ts';
import type { Side } from '../schema/fields.ts';
import { describe } from '../wording/events.ts';
import type { RecordEvent } from './event.ts';
import type { Status } from './status.ts';

const ALWAYS_ALERTS: Record<Side, RecordEvent['type'][]> = {
  child: ['allowance_reached', 'agreement_ended', 'agreement_changed', 'parent_asked', 'device_removed'],
  parent: ['allowance_reached', 'agreement_ended', 'left', 'not_heard', 'extension_removed', 'digest'],
};

/** Whether an event interrupts a side: the child by a system notification, parents through their channels. */
export function alerts(event: RecordEvent, side: Side): boolean {
  if ('alerted' in event) return event.alerted.includes(side);
  if (event.type === 'note' || event.type === 'proposal') return side === 'child' && event.by.side === 'parent';
  return ALWAYS_ALERTS[side].includes(event.type);
}

export interface AlertFacts {
  childName: string;
  deviceName: string;
  /** Oldest first. */
  events: RecordEvent[];
  status: Status | null;
  lastHeardAt: number | null;
  timeZone: string;
}

export interface AlertText {
  title: string;
  body: string;
}

function vpnNow({ status, lastHeardAt, timeZone }: AlertFacts): string {
  const state = { detected: 'was still on', none: 'was no longer on', unknown: 'couldn’t be checked' };
  const when = lastHeardAt === null ? '' : `, at ${momentWords(lastHeardAt, timeZone)}`;
  return `The VPN ${state[status?.verdict.status ?? 'unknown']} when the device was last heard from${when}.`;
}

function summaryLines({ events, timeZone }: AlertFacts): string[] {
  const times = new Map<string, number[]>();
  for (const event of events) {
    const { message } = describe(event);
    times.set(message, [...(times.get(message) ?? []), event.at]);
  }
  return [...times].map(([message, moments]) => {
    const first = momentWords(Math.min(...moments), timeZone);
    if (moments.length === 1) return `${message}, at ${first}.`;
    return `${message}: ${moments.length} times, from ${first} to ${momentWords(Math.max(...moments), timeZone)}.`;
  });
}

/** One message that stands alone, however many events are waiting. */
export function alertText(facts: AlertFacts): AlertText {
  const { childName, deviceName, events, timeZone } = facts;
  const [only] = events.length === 1 ? events : [];
  const lines = only
    ? [`${describe(only).message}, at ${momentWords(only.at, timeZone)}.`, ...describe(only).details]
    : summaryLines(facts);
  return {
    title: `${childName}: ${only ? describe(only).message : counted(events.length, 'notice')}`,
    body: [
      `${childName}, ${deviceName}`,
      ...lines,
      ...(events.some((event) => 'alerted' in event) ? [vpnNow(facts)] : []),
    ].join('\n'),
  };
}
