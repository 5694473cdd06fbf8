import * as z from 'zod/mini';
import { faultText } from '../messages/faults.ts';
import { isTimeZone } from '../time/time.ts';
import { isOrigin, originOf } from './origin.ts';
import { isVisible, oneLine } from './text.ts';

// zod would otherwise probe for eval, which the content security policy reports as a violation.
z.config({ jitless: true });

export const Id = z.string().check(z.regex(/^[\w-]{1,64}$/, { error: () => faultText.id() }));
export const Count = z.int().check(z.gte(0));

const LAST_MOMENT = Date.UTC(9999, 0);
/** Milliseconds since 1970, in UTC. */
export const Moment = z.int().check(z.gte(0), z.lte(LAST_MOMENT));

export function between(least: number, most: number): z.ZodMiniInt {
  const fault = { error: () => faultText.between({ least, most }) };
  return z.int(fault).check(z.gte(least, fault), z.lte(most, fault));
}

export const listOf = <Item extends z.ZodMiniType>(item: Item, most: number): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(most));

export const line = (most: number): z.ZodMiniString<string> =>
  z.string().check(z.overwrite(oneLine), z.minLength(1), z.maxLength(most));

/** For what a person types now. What an earlier version accepted is read without it. */
export const visibly = (text: z.ZodMiniString<string>): z.ZodMiniString<string> =>
  text.check(z.refine(isVisible, { error: () => faultText.empty() }));

export const NAME_LENGTH = 40;
export const Name = line(NAME_LENGTH);
export const NewName = visibly(Name);

export const SIDES = ['child', 'parent'] as const;
export const Side = z.enum(SIDES);
export type Side = z.infer<typeof Side>;

export const Person = z.object({ side: Side, name: Name });
export type Person = z.infer<typeof Person>;

export const Parent = z.object({ id: Id, name: Name });
export type Parent = z.infer<typeof Parent>;

export const TimeZone = z.string().check(z.refine(isTimeZone, { error: () => faultText.timeZone() }));

/** An ntfy server, as people type it. ntfy can't be served under a path, so one is most likely a topic. */
export const Server = z
  .string()
  .check(
    z.maxLength(300, { abort: true }),
    z.overwrite(originOf),
    z.refine(isOrigin, { error: () => faultText.server() }),
  );

export const Secret = z.string().check(z.maxLength(500));
