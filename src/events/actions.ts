import * as z from 'zod/mini';
import { Terms } from '../agreement/terms.ts';
import { Id, line, Name, Parent } from '../schema/fields.ts';

export const NOTE_LENGTH = 280;

export const Lasting = z.enum(['network', 'hour', 'day']);
export type Lasting = z.infer<typeof Lasting>;

const eitherSide = [
  z.object({ type: z.literal('note'), about: Id, text: line(NOTE_LENGTH) }),
  z.object({ type: z.literal('proposal'), terms: Terms }),
  z.object({ type: z.literal('proposal_answered'), proposal: Id, accepted: z.boolean() }),
  z.object({ type: z.literal('proposal_withdrawn') }),
  z.object({ type: z.literal('quiet_requested'), notice: Id, lasting: Lasting }),
  z.object({ type: z.literal('quiet_lifted') }),
] as const;

const parentsOnly = [
  z.object({ type: z.literal('network_marked'), notice: Id, label: Name }),
  z.object({ type: z.literal('network_unmarked'), notice: Id }),
  z.object({ type: z.literal('limit_kept') }),
] as const;

const childOnly = [
  z.object({ type: z.literal('paused'), minutes: z.literal([15, 60]) }),
  z.object({ type: z.literal('pause_lifted') }),
  z.object({ type: z.literal('parent_answered'), parent: Parent, accepted: z.boolean() }),
  z.object({ type: z.literal('left'), why: z.enum(['chose_to', 'never_agreed']) }),
] as const;

const UNKNOWN = 'isn’t something that this side can do';

/** What a person does. It enters the record with their name, and the device decides what follows from it. */
export const Action = z.discriminatedUnion('type', [...eitherSide, ...parentsOnly, ...childOnly]);
export type Action = z.infer<typeof Action>;

export const ParentAction = z.discriminatedUnion('type', [...eitherSide, ...parentsOnly], UNKNOWN);
export type ParentAction = z.infer<typeof ParentAction>;

export const ChildAction = z.discriminatedUnion('type', [...eitherSide, ...childOnly], UNKNOWN);
export type ChildAction = z.infer<typeof ChildAction>;
