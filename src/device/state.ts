import * as z from 'zod/mini';
import { Memory } from '../events/ledger.ts';
import { Status } from '../events/status.ts';
import { Language } from '../messages/language.ts';
import { Log } from '../protocol/log.ts';
import { Count } from '../schema/fields.ts';
import { Mailbox } from '../sync/mailbox.ts';
import { Parting } from '../sync/parting.ts';
import { Contact, Pairing, type SyncState } from '../sync/state.ts';

const When = z.optional(z.number());

export const DeviceState = z.object({
  /** Names this browser while it pairs. */
  claim: z.optional(z.string()),
  ...Parting.shape,
  /** After leaving, this stays only until the hub has been told. */
  pairing: z.optional(Pairing),
  ledger: z.optional(
    z.pipe(
      z.object({ status: Status, memory: Memory, seq: Count }),
      z.transform((stored): SyncState['ledger'] => ({ ...stored, fresh: [] })),
    ),
  ),
  /** The key of the hashes in the ledger's memory. */
  hashKey: z.optional(z.string()),
  ...Contact.shape,
  mailbox: z.optional(Mailbox),
  /** The child's choice. */
  language: z.catch(z.optional(Language), undefined),
  ranAt: When,
  probedAt: When,
  expiredAt: When,
  review: z.optional(z.object({ since: z.number(), first: z.boolean() })),
  /** This browser was stopped because it is a copy of another. */
  isTwin: z.optional(z.boolean()),
  hasCaptured: z.optional(z.boolean()),
  /** The images that the record accounts for. */
  imageCount: z.optional(z.number()),
  imageBytes: z.optional(z.number()),
  log: z.optional(Log),
});
export type DeviceState = z.infer<typeof DeviceState>;

export type PairedState = DeviceState & SyncState;
export type ActiveState = PairedState & { hashKey: string };

/** There is a hub to talk to, if only to tell it that the child has left. */
export const isPaired = (state: DeviceState): state is PairedState => Boolean(state.pairing && state.ledger);

/** The child has agreed, and nobody has ended it. */
export function isActive(state: DeviceState): state is ActiveState {
  return isPaired(state) && Boolean(state.hashKey) && !state.ledger.status.left && !state.ledger.status.undecided;
}
