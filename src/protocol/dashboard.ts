import * as z from 'zod/mini';
import { TimeZone } from '../agreement/terms.ts';
import { StoredEvent } from '../events/event.ts';
import { Status } from '../events/status.ts';
import { between, Id, line, Moment, Name, Parent } from '../schema/fields.ts';

export const SHORTEST_PASSWORD = 8;
export const MOST_EVENTS_PER_PAGE = 1000;

const Secret = z.string('is missing').check(z.maxLength(500, 'can be 500 characters at most'));
export const NewPassword = Secret.check(
  z.minLength(SHORTEST_PASSWORD, `needs ${SHORTEST_PASSWORD} characters or more`),
);

export const NewParent = z.object({ token: Secret, name: Name, password: NewPassword, timeZone: z.optional(TimeZone) });
export type NewParent = z.infer<typeof NewParent>;

export const Credentials = z.object({ name: Name, password: Secret });
export const Session = z.object({ parent: z.nullable(Parent), needsSetup: z.boolean() });
export type Session = z.infer<typeof Session>;

export const CodeRequest = z.object({ childName: z.optional(Name), childId: z.optional(Id) });
export type CodeRequest = z.infer<typeof CodeRequest>;

export const PairingCode = z.object({ code: z.string(), id: Id, childId: Id, expiresAt: Moment });
export type PairingCode = z.infer<typeof PairingCode>;

export const Invitation = z.object({ link: z.string(), expiresAt: Moment });
export type Invitation = z.infer<typeof Invitation>;

export const FamilySettings = z.object({ timeZone: TimeZone });
export const DeviceSettings = z.object({ name: Name });

export const DeviceView = z.object({
  id: Id,
  name: z.string(),
  /** The `id` of the pairing code that it used. */
  codeId: Id,
  /** `hidden`: the child hasn't said yes to this parent looking. */
  state: z.enum(['connecting', 'paired', 'ended', 'hidden']),
  status: z.nullable(Status),
  lastHeardAt: z.nullable(Moment),
  /** The types of parents' requests that the device has yet to collect. */
  waiting: z.array(z.string()),
  hasScreenshot: z.boolean(),
  /** Changes whenever the record does. */
  revision: z.number(),
});
export type DeviceView = z.infer<typeof DeviceView>;

const WebAddress = z.url({ protocol: /^https?$/, error: 'must start with http:// or https://' });
const Mailbox = z.string('is missing').check(z.trim(), z.regex(z.regexes.html5Email, 'must be one e-mail address'));

export const ChannelSettings = z.discriminatedUnion(
  'kind',
  [
    z.object({
      kind: z.literal('ntfy'),
      server: WebAddress,
      topic: z.string('is missing').check(z.trim(), z.regex(/^[\w-]{1,64}$/, 'can have only letters, digits, - and _')),
      token: z.optional(line(500)),
    }),
    z.object({
      kind: z.literal('email'),
      to: Mailbox,
      from: z.optional(Mailbox),
      host: z
        .string('is missing')
        .check(z.trim(), z.regex(/^[\w.-]{1,253}$/, 'must be a name such as smtp.example.org')),
      port: between(1, 65535, 'must be a number from 1 to 65535'),
      user: z.optional(line(500)),
      password: z.optional(Secret),
    }),
  ],
  'must be ntfy or email',
);
export type ChannelSettings = z.infer<typeof ChannelSettings>;

export const ChannelView = z.object({
  id: Id,
  kind: z.enum(['ntfy', 'email']),
  destination: z.string(),
  lastSentAt: z.nullable(Moment),
  waiting: z.number(),
  /** Why it keeps failing. */
  failing: z.nullable(z.string()),
});
export type ChannelView = z.infer<typeof ChannelView>;

const ChildView = z.object({ id: Id, name: z.string(), devices: z.array(DeviceView) });
export type ChildView = z.infer<typeof ChildView>;

export const Family = z.object({
  address: z.string(),
  timeZone: z.string(),
  parents: z.array(Parent),
  children: z.array(ChildView),
  channels: z.array(ChannelView),
});
export type Family = z.infer<typeof Family>;

const numeral = <Range extends z.ZodMiniType<number, number>>(range: Range) =>
  z.optional(z.pipe(z.coerce.number('must be a number'), range));

export const EventsQuery = z.object({
  deviceId: z.optional(Id),
  childId: z.optional(Id),
  /** Separated by commas. */
  type: z.optional(z.string().check(z.regex(/^[a-z_,]{1,500}$/, 'must be event types separated by commas'))),
  from: numeral(Moment),
  to: numeral(Moment),
  limit: numeral(between(1, MOST_EVENTS_PER_PAGE, `must be from 1 to ${MOST_EVENTS_PER_PAGE}`)),
  cursor: z.optional(z.string().check(z.regex(/^\d{1,15}\.\d{1,15}$/, 'must be the “next” of an earlier page'))),
});
export type EventsQuery = z.infer<typeof EventsQuery>;

export const EventsPage = z.object({ events: z.array(StoredEvent), next: z.nullable(z.string()) });
export type EventsPage = z.infer<typeof EventsPage>;

export const DASHBOARD_PAGES = [
  '/',
  '/setup',
  '/join',
  '/add',
  '/install',
  '/removed',
  '/alerts',
  '/family',
  '/devices/:id',
];

/** By the folder that each is built into. */
export const EXTENSION_DOWNLOADS = { extension: 'porchlight-extension.zip', firefox: 'porchlight-firefox.zip' };
export const COMPANION_DOWNLOAD = 'porchlight-companion.mjs';
