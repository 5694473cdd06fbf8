import * as z from 'zod/mini';
import { faultText } from '../messages/faults.ts';
import { between, Id, line, Moment, Secret } from '../schema/fields.ts';

/** When a channel that waits for the evening gets its summary, on the family's clock. */
export const SUMMARY_HOUR = 20;

const WebAddress = z.url({ protocol: /^https?$/, error: () => faultText.webAddress() });
const EmailAddress = z
  .string()
  .check(z.trim(), z.regex(z.regexes.html5Email, { error: () => faultText.emailAddress() }));

export const ChannelSettings = z.discriminatedUnion(
  'kind',
  [
    z.object({
      kind: z.literal('ntfy'),
      server: WebAddress,
      topic: z.string().check(z.trim(), z.regex(/^[\w-]{1,64}$/, { error: () => faultText.topic() })),
      token: z.optional(line(500)),
    }),
    z.object({
      kind: z.literal('email'),
      to: EmailAddress,
      from: z.optional(EmailAddress),
      host: z.string().check(z.trim(), z.regex(/^[\w.-]{1,253}$/, { error: () => faultText.mailServer() })),
      port: between(1, 65535),
      user: z.optional(line(500)),
      password: z.optional(Secret),
    }),
  ],
  { error: () => faultText.channelKind() },
);
export type ChannelSettings = z.infer<typeof ChannelSettings>;

export const ChannelOptions = z.object({
  /** For this child's alerts alone, which lets their devices use it. */
  childId: z.optional(Id),
  evening: z.optional(z.boolean()),
});
export type ChannelOptions = z.infer<typeof ChannelOptions>;

export const ChannelChange = z.object({ evening: z.boolean() });

export const ChannelView = z.object({
  id: Id,
  kind: z.enum(['ntfy', 'email']),
  destination: z.string(),
  server: z.optional(z.string()),
  topic: z.optional(z.string()),
  childId: z.nullable(Id),
  evening: z.boolean(),
  /** A device that knew its topic is no longer paired. */
  exposed: z.boolean(),
  lastSentAt: z.nullable(Moment),
  waiting: z.number(),
  /** Why it keeps failing. */
  failing: z.nullable(z.string()),
});
export type ChannelView = z.infer<typeof ChannelView>;
