import * as z from 'zod/mini';
import { Id, Moment, NewName } from '../schema/fields.ts';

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

export const Renaming = z.object({ name: NewName });
