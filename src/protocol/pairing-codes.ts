import * as z from 'zod/mini';
import { Id, Moment, NewName } from '../schema/fields.ts';

export const CodeRequest = z.object({ childName: z.optional(NewName), childId: z.optional(Id) });
export type CodeRequest = z.infer<typeof CodeRequest>;

export const PairingCode = z.object({ code: z.string(), id: Id, childId: Id, expiresAt: Moment });
export type PairingCode = z.infer<typeof PairingCode>;

/** What has become of a pairing code. One that was `declined` works again, until it expires. */
export const CodeView = z.object({
  id: Id,
  childId: Id,
  expiresAt: Moment,
  state: z.enum(['open', 'declined', 'expired', 'used', 'cancelled']),
  /** Only while it works. */
  code: z.nullable(z.string()),
});
export type CodeView = z.infer<typeof CodeView>;
