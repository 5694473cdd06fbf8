import * as z from 'zod/mini';
import { Detail, Terms } from '../agreement/terms.ts';
import { Verdict } from '../detection/verdict.ts';
import { Count, Id, listOf, Moment, Name, Parent, Person, Side } from '../schema/fields.ts';
import { Action, ChildAction, Lasting } from './actions.ts';

export const TITLE_LENGTH = 200;

export const Gap = z.enum(['site_access', 'capture_failing', 'companion_gone', 'entries_refused', 'clock']);
export type Gap = z.infer<typeof Gap>;

export const Limit = z.enum(['megabytes', 'hours']);
export type Limit = z.infer<typeof Limit>;

const vpnNotice = {
  ...z.pick(Verdict, { confidence: true, method: true, reasons: true }).shape,
  /** Who the device decided to alert, after the hourly limit and quiet. */
  alerted: listOf(Side, 2),
};

const DeviceFact = z.discriminatedUnion('type', [
  z.object({ type: z.literal('agreed'), child: Name, parents: listOf(Name, 20), terms: Terms }),
  z.object({
    type: z.literal('screenshot'),
    detail: Detail,
    site: z.string().check(z.maxLength(253)),
    title: z.optional(z.string().check(z.maxLength(TITLE_LENGTH))),
    bytes: Count,
  }),
  z.object({ type: z.literal('vpn_detected'), ...vpnNotice }),
  z.object({ type: z.literal('vpn_continues'), ...vpnNotice, since: Moment }),
  z.object({ type: z.literal('vpn_ended'), since: Moment }),
  z.object({ type: z.literal('agreement_changed'), before: Terms, terms: Terms }),
  z.object({ type: z.literal('agreement_ended') }),
  z.object({ type: z.literal('pause_ended') }),
  z.object({ type: z.literal('quiet_set'), side: Side, lasting: Lasting }),
  z.object({ type: z.literal('quiet_cleared'), side: Side, why: z.enum(['lifted', 'moved', 'time_up']) }),
  z.object({ type: z.literal('network_not_found') }),
  z.object({ type: z.literal('allowance_reached'), limit: Limit }),
  z.object({ type: z.literal('coverage_changed'), gap: Gap, open: z.boolean() }),
  z.object({ type: z.literal('switched_off'), since: Moment }),
  z.object({ type: z.literal('images_dropped'), count: Count, unsent: Count }),
]);

const HubFact = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('looked'),
    /** Absent for a backup, which is made at the hub's own keyboard. */
    parent: z.optional(Name),
    how: z.enum(['viewed', 'exported', 'backed_up']),
    count: Count,
    visit: Id,
  }),
  z.object({ type: z.literal('parent_asked'), parent: Parent }),
  z.object({ type: z.literal('not_heard'), since: Moment }),
  z.object({ type: z.literal('extension_removed') }),
  z.object({ type: z.literal('device_removed'), parent: Name }),
  z.object({ type: z.literal('digest'), screenshots: Count, episodes: Count, vpnTime: Count, pauses: Count }),
]);

const Fact = z.discriminatedUnion('type', [DeviceFact, HubFact]);
/** Added to an action as it is recorded. A proposal gets the terms that it would replace. */
const ActionBy = z.object({ by: Person, before: z.optional(Terms) });

const Stamp = z.object({
  id: Id,
  origin: z.enum(['device', 'hub']),
  seq: Count,
  at: Moment,
  /** The words that its origin gave it, for a reader that doesn't know its type. */
  message: z.string().check(z.maxLength(1000)),
});
export type Stamp = z.infer<typeof Stamp>;

/** An event as it is stored and sent. Its type may be newer than this build. */
export const StoredEvent = z.looseObject({ ...Stamp.shape, type: z.string().check(z.regex(/^[a-z_]{1,40}$/)) });
export type StoredEvent = z.infer<typeof StoredEvent>;

export type EventBody = z.infer<typeof Fact> | (Action & z.infer<typeof ActionBy>) | { type: 'unfamiliar' };
export type RecordEvent = Stamp & EventBody;
export type EventOf<Type extends RecordEvent['type']> = Extract<RecordEvent, { type: Type }>;

function typesOf(union: { def: { options: readonly { shape: { type: z.ZodMiniLiteral<string> } }[] } }): Set<string> {
  return new Set(union.def.options.flatMap((option) => option.shape.type.def.values));
}
const ACTIONS = typesOf(Action);
export const DEVICE_FACTS = typesOf(DeviceFact);
const KNOWN = new Set([...ACTIONS, ...DEVICE_FACTS, ...typesOf(HubFact)]);

export function readEvent(stored: StoredEvent): RecordEvent {
  const { id, origin, seq, at, message } = stored;
  const body = ACTIONS.has(stored.type) ? readAction(stored) : Fact.safeParse(stored).data;
  return { id, origin, seq, at, message, ...(body ?? { type: 'unfamiliar' }) };
}

export function signed(action: Action, by: Person, terms: Terms): EventBody {
  return action.type === 'proposal' ? { ...action, by, before: terms } : { ...action, by };
}

function readAction(stored: StoredEvent): EventBody | undefined {
  const action = Action.safeParse(stored).data;
  const actor = ActionBy.safeParse(stored).data;
  return action && actor && { ...action, ...actor };
}

/** A device may speak for itself and its child, or of things newer than this build, but never for the hub or a parent. */
export function deviceMaySend(stored: StoredEvent): boolean {
  if (stored.origin !== 'device') return false;
  if (!KNOWN.has(stored.type) || DeviceFact.safeParse(stored).success) return true;
  return ChildAction.safeParse(stored).success && ActionBy.safeParse(stored).data?.by.side === 'child';
}

export function oldestFirst(a: Stamp, b: Stamp): number {
  return a.at - b.at || a.seq - b.seq || Number(a.id > b.id) - Number(a.id < b.id);
}

/** What the timeline asks of either side's store. `to` is exclusive, and `latestOnly` goes with `types`. */
export interface RecordQuery {
  from?: number;
  to?: number;
  types?: string[];
  latestOnly?: boolean;
}
