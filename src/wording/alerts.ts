import type { RecordEvent } from '../events/event.ts';
import type { Status } from '../events/status.ts';
import { alertText } from '../messages/alerts.ts';
import { momentWords } from '../messages/format.ts';
import { describe } from './events.ts';

export interface AlertFacts {
  childName: string;
  deviceName: string;
  /** Oldest first. */
  events: RecordEvent[];
  status: Status | null;
  lastHeardAt: number | null;
  timeZone: string;
}

export interface AlertWords {
  title: string;
  body: string;
}

/** An alert passes through someone else's server, so it leaves out what people wrote and the sites that they named. */
function detailsOf(event: RecordEvent): string[] {
  return event.type === 'note' || event.type === 'proposal' ? [alertText.readItAtHome()] : describe(event).details;
}

function summaryLines({ events, timeZone }: AlertFacts): string[] {
  const times = new Map<string, number[]>();
  for (const event of events) {
    const { message } = describe(event);
    times.set(message, [...(times.get(message) ?? []), event.at]);
  }
  return [...times].map(([message, moments]) => {
    const [first, last] = [momentWords(Math.min(...moments), timeZone), momentWords(Math.max(...moments), timeZone)];
    return moments.length === 1
      ? alertText.once({ message, at: first })
      : alertText.repeated({ message, count: moments.length, first, last });
  });
}

function vpnNow({ events, status, lastHeardAt, timeZone }: AlertFacts): string[] {
  if (lastHeardAt === null || !events.some((event) => 'alerted' in event)) return [];
  return [alertText.vpnNow[status?.verdict.status ?? 'unknown']({ at: momentWords(lastHeardAt, timeZone) })];
}

/** One message that stands alone, however many events are waiting. */
export function alertWords(facts: AlertFacts): AlertWords {
  const { childName: child, deviceName: device, events } = facts;
  const [only] = events.length === 1 ? events : [];
  const lines = [alertText.whose({ child, device }), ...summaryLines(facts), ...(only ? detailsOf(only) : [])];
  return {
    title: only
      ? alertText.title({ child, message: describe(only).message })
      : alertText.titleOfSeveral({ child, count: events.length }),
    body: [...lines, ...vpnNow(facts)].join('\n'),
  };
}
