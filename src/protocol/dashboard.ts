import * as z from 'zod/mini';
import { StoredEvent } from '../events/event.ts';
import { Status } from '../events/status.ts';
import { faultText } from '../messages/faults.ts';
import { between, Id, line, Moment, Name, Parent, TimeZone } from '../schema/fields.ts';

export const SHORTEST_PASSWORD = 8;
export const MOST_EVENTS_PER_PAGE = 1000;

const Secret = z.string().check(z.maxLength(500));
export const NewPassword = Secret.check(z.minLength(SHORTEST_PASSWORD));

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

/** One that has been `sent` may have been applied, and can't be withdrawn. */
const WaitingRequest = z.object({ event: StoredEvent, sent: z.boolean() });
export type WaitingRequest = z.infer<typeof WaitingRequest>;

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
  requests: z.array(WaitingRequest),
  /** Its last word came through the mailbox, where it speaks only on a change or once an hour. */
  away: z.boolean(),
  /** On the device, when it was last heard from. */
  waitingScreenshots: z.number(),
  /** The hub has all that the device had recorded by then. */
  completeAt: z.nullable(Moment),
  hasScreenshot: z.boolean(),
  /** Changes whenever the record does. */
  revision: z.number(),
});
export type DeviceView = z.infer<typeof DeviceView>;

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
  z.optional(z.pipe(z.coerce.number({ error: () => faultText.number() }), range));

export const EventsQuery = z.object({
  deviceId: z.optional(Id),
  childId: z.optional(Id),
  /** Separated by commas. */
  type: z.optional(z.string().check(z.regex(/^[a-z_,]{1,500}$/, { error: () => faultText.eventTypes() }))),
  from: numeral(Moment),
  to: numeral(Moment),
  limit: numeral(between(1, MOST_EVENTS_PER_PAGE)),
  cursor: z.optional(z.string().check(z.regex(/^\d{1,15}\.\d{1,15}$/, { error: () => faultText.cursor() }))),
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
