import * as z from 'zod/mini';
import { StoredEvent } from '../events/event.ts';
import { recordText } from '../messages/record.ts';
import { Id, listOf } from '../schema/fields.ts';
import { EventsQuery } from './dashboard.ts';

const { from, to, deviceId, type } = EventsQuery.shape;

export const EventsSearch = z.extend(EventsQuery, {
  id: z.optional(Id),
  except: type,
  site: z.optional(z.string().check(z.maxLength(253), z.toLowerCase())),
});
export type EventsSearch = z.infer<typeof EventsSearch>;

export const SummaryQuery = z
  .object({ from, to, deviceId })
  .check(z.refine((span) => (span.from ?? 0) < (span.to ?? Infinity), { error: () => recordText.backwards() }));
export type SummaryQuery = z.infer<typeof SummaryQuery>;

export const Unread = z.object({ events: z.array(StoredEvent) });
export const ReadMarks = z.object({ events: listOf(Id, 100) });
