import * as z from 'zod/mini';

/** How the hub's own computer is doing. Sizes are in bytes. */
export const Condition = z.object({
  /** What the record takes. */
  used: z.number(),
  /** How much more of it would fit. */
  free: z.number(),
  space: z.enum(['enough', 'low', 'full']),
  /** How far the computer's clock is known to be ahead, in milliseconds. */
  clockError: z.number(),
});
export type Condition = z.infer<typeof Condition>;
