import type { Side } from '../schema/fields.ts';
import { alerts } from './alerts.ts';
import { oldestFirst, type RecordEvent } from './event.ts';
import { TRAITS } from './traits.ts';

/** What one side says to the other. */
export const SPOKEN_TYPES = Object.entries(TRAITS)
  .filter(([, traits]) => traits.alerts === 'other_side')
  .map(([type]) => type);

/** Of the record's `SPOKEN_TYPES`, those for this reader that they have neither marked as read nor answered. */
export function unread(events: RecordEvent[], reader: { side: Side; name: string }, read: Set<string>): RecordEvent[] {
  const answered = new Set(
    events.flatMap((event) =>
      event.type === 'proposal_answered' && event.by.side === reader.side && event.by.name === reader.name
        ? event.proposal
        : [],
    ),
  );
  return events
    .filter((event) => alerts(event, reader.side) && !read.has(event.id) && !answered.has(event.id))
    .sort(oldestFirst);
}
