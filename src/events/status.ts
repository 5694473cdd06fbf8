import * as z from 'zod/mini';
import { isWithinHours, Terms } from '../agreement/terms.ts';
import { Verdict } from '../detection/verdict.ts';
import { Id, listOf, Moment, Name, Parent, Person } from '../schema/fields.ts';
import { Lasting } from './actions.ts';
import { Limit } from './event.ts';

export const MOST_PARENTS = 20;
export const MOST_EXPECTED_NETWORKS = 20;

const Quiet = z.nullable(z.object({ by: Name, lasting: Lasting, until: z.nullable(Moment) }));

const Proposal = z.object({ id: Id, by: Person, terms: Terms });
export type Proposal = z.infer<typeof Proposal>;

/** The device's current state. It goes to the hub whole, so it holds nothing that both sides may not see. */
export const Status = z.object({
  childName: Name,
  terms: Terms,
  /** Who can look. */
  parents: listOf(Parent, MOST_PARENTS),
  parentsAsking: listOf(Parent, MOST_PARENTS),
  /** One for each side at most. */
  proposals: listOf(Proposal, 2),
  left: z.boolean(),
  pausedUntil: z.nullable(Moment),
  verdict: Verdict,
  vpnSince: z.nullable(Moment),
  /** The latest VPN notice on the present network, which is how people name that network. */
  notice: z.nullable(Id),
  quiet: z.object({ child: Quiet, parent: Quiet }),
  expected: listOf(z.object({ notice: Id, label: Name }), MOST_EXPECTED_NETWORKS),
  /** A notice from a network where quiet keeps being used. */
  oftenQuiet: z.nullable(Id),
  usedUp: z.nullable(z.object({ limit: Limit, answered: z.boolean() })),
  gaps: listOf(z.string().check(z.maxLength(40)), 20),
  companion: z.boolean(),
  pinned: z.boolean(),
});
export type Status = z.infer<typeof Status>;

export type Monitoring = 'on' | 'paused' | 'outside_hours' | 'ended' | 'left';

export function monitoring(status: Status, now: number): Monitoring {
  if (status.left) return 'left';
  if (now >= status.terms.endsAt) return 'ended';
  if (status.pausedUntil !== null && now < status.pausedUntil) return 'paused';
  return isWithinHours(status.terms, now) ? 'on' : 'outside_hours';
}

export const MONITORING_WORDS: Record<Monitoring, string> = {
  on: 'Monitoring is on',
  paused: 'Monitoring is paused',
  outside_hours: 'Monitoring is off outside the agreed hours',
  ended: 'Monitoring is off until the agreement is renewed',
  left: 'Monitoring is off',
};
