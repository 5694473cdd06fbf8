import * as z from 'zod/mini';
import { StoredEvent } from '../events/event.ts';
import { MOST_PARENTS, Status } from '../events/status.ts';
import { Offer } from '../protocol/pairing.ts';
import { Id, listOf, Parent } from '../schema/fields.ts';
import { Pairing } from './state.ts';

/** A hub that has been connected to, whose terms the child has yet to agree to. */
export const Invitation = z.object({
  pairing: Pairing,
  offer: Offer,
  /** The hub knows this browser as that device. `asking` are the parents who couldn't look at it. */
  returning: z.optional(z.object({ deviceId: Id, asking: listOf(Parent, MOST_PARENTS) })),
});
export type Invitation = z.infer<typeof Invitation>;

/** What a hub has yet to be told of a pairing whose record this browser doesn't hold. */
export const Goodbye = z.object({ pairing: Pairing, status: Status, events: z.array(StoredEvent), at: z.number() });
export type Goodbye = z.infer<typeof Goodbye>;

/** The part of the device's state that lies between two pairings. */
export const Parting = z.object({
  invitation: z.optional(Invitation),
  /** The pairing that has ended. It stays as long as its record, to hear of looks or a deletion, and to come back with. */
  former: z.optional(Pairing),
  /** Screenshots that the child said they hadn't agreed to, which no hub is ever sent. */
  withheld: z.optional(z.array(Id)),
  goodbyes: z.optional(z.array(Goodbye)),
  /** What a parent did that left this browser unpaired with nothing in the record to say so. */
  unpairedBy: z.optional(z.enum(['cancelling', 'deleting'])),
});
