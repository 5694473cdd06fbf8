import * as z from 'zod/mini';
import { DAY, HOUR, hasPassed, MINUTE } from '../time/time.ts';

/** Why a message is sent: an alert to a phone, or a letter with an alert in it, the hourly sign of life, or a change. */
export const Purpose = z.enum(['leaving', 'phone', 'alert', 'hourly', 'change']);
export type Purpose = z.infer<typeof Purpose>;

/** What the device has published in the last day. */
export const Spending = z.array(z.object({ at: z.number(), purpose: Purpose, messages: z.number() }));
export type Spending = z.infer<typeof Spending>;

export const MOST_MESSAGES_A_DAY = 60;
const KEPT_FOR_LEAVING = 3;
/** This leaves a phone an alert for nearly every hour of the day, whatever else happens. */
const MOST_LETTERS_A_DAY = 34;
const MOST_CHANGES_A_DAY = 14;
/** Past this many in an hour something is flapping, and changes wait their turn. */
const CHANGES_AT_ONCE = 8;
const TURN = 15 * MINUTE;

const lately = (spending: Spending, span: number, now: number): Spending =>
  spending.filter(({ at }) => !hasPassed(span, at, now));

const total = (spending: Spending): number => spending.reduce((sum, { messages }) => sum + messages, 0);

export function affords(spending: Spending, purpose: Purpose, messages: number, now: number): boolean {
  const today = lately(spending, DAY, now);
  const most = MOST_MESSAGES_A_DAY - (purpose === 'leaving' ? 0 : KEPT_FOR_LEAVING);
  if (total(today) + messages > most) return false;
  if (purpose === 'leaving' || purpose === 'phone') return true;

  if (total(today.filter((each) => each.purpose !== 'phone')) + messages > MOST_LETTERS_A_DAY) return false;
  if (purpose !== 'change') return true;
  const changes = today.filter((each) => each.purpose === 'change');
  const isTurn = lately(changes, HOUR, now).length < CHANGES_AT_ONCE || hasPassed(TURN, changes.at(-1)?.at, now);
  return changes.length < MOST_CHANGES_A_DAY && isTurn;
}

export function spent(spending: Spending, purpose: Purpose, messages: number, now: number): Spending {
  // Old entries stay, since they count again if the clock turns out to have been ahead.
  return messages > 0 ? [...spending, { at: now, purpose, messages }].slice(-2 * MOST_MESSAGES_A_DAY) : spending;
}
