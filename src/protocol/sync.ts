import * as z from 'zod/mini';
import { Status } from '../events/status.ts';
import { Count, Id, listOf, Moment } from '../schema/fields.ts';
import { Bytes, deriveToken } from './seal.ts';

export const SYNC_LIMITS = {
  entries: 200,
  eventBytes: 128_000,
  eventDepth: 8,
  imageBytes: 1_000_000,
  /** A device stops adding entries past this, and the hub stops adding events, so a reply stays under 1 MB. */
  batchBytes: 500_000,
  requestBytes: 4_000_000,
};

/** The event is checked on its own, so that a bad one doesn't spoil its batch. */
const Upload = z.object({ event: z.looseObject({ id: Id }), image: z.optional(Bytes) });
export type Upload = z.infer<typeof Upload>;

export const SyncRequest = z.object({
  nonce: Id,
  /** Rises with every request. The hub acts only on a higher one than it has seen. */
  counter: Count,
  sentAt: Moment,
  status: Status,
  entries: listOf(Upload, SYNC_LIMITS.entries),
  /** The hub's events from the last reply, now on the device's disk. */
  received: listOf(Id, SYNC_LIMITS.entries),
  /** More entries follow at once. */
  more: z.boolean(),
});
export type SyncRequest = z.infer<typeof SyncRequest>;

const reply = { nonce: Id, time: Moment };
const events = listOf(z.unknown(), SYNC_LIMITS.entries);

export const SyncReply = z.discriminatedUnion('outcome', [
  z.object({
    ...reply,
    outcome: z.literal('stored'),
    stored: z.array(Id),
    refused: z.array(z.object({ id: Id, why: z.string() })),
    events,
    /** Changes when the hub is restored from a backup, and so may lack what it once acknowledged. */
    epoch: Id,
    version: z.string(),
  }),
  z.object({ ...reply, outcome: z.literal('repeated'), counter: Count }),
  z.object({ ...reply, outcome: z.literal('removed'), events }),
  z.object({ ...reply, outcome: z.literal('deleted') }),
]);
export type SyncReply = z.infer<typeof SyncReply>;

/** Goes in the link that the browser opens when the extension is removed. */
export const removalToken = (secret: string): Promise<string> => deriveToken(secret, 'removal');
