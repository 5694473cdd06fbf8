import * as z from 'zod/mini';

// zod would otherwise probe for eval, which the content security policy reports as a violation.
z.config({ jitless: true });

export const Id = z.string().check(z.regex(/^[\w-]{1,64}$/, 'must be an id'));
export const Count = z.int().check(z.gte(0));

const LAST_MOMENT = Date.UTC(9999, 0);
/** Milliseconds since 1970, in UTC. */
export const Moment = z.int().check(z.gte(0), z.lte(LAST_MOMENT));

export const between = (least: number, most: number, error?: string): z.ZodMiniInt =>
  z.int(error).check(z.gte(least, error), z.lte(most, error));

export const listOf = <Item extends z.ZodMiniType>(item: Item, most: number): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(most, `can have ${most} entries at most`));

/** Typed text on one line, without the control characters that could break a header or reorder what is around it. */
export const line = (most: number): z.ZodMiniString<string> =>
  z.string('is missing').check(
    z.overwrite((text) =>
      text
        // Normalising is quadratic in a run of accents, and no language needs more than Unicode's safe limit of 30.
        .replace(/(\p{M}{30})\p{M}+/gu, '$1')
        .normalize()
        .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
        .trim(),
    ),
    z.minLength(1, 'can’t be empty'),
    z.maxLength(most, `can be ${most} characters at most`),
  );

export const NAME_LENGTH = 40;
export const Name = line(NAME_LENGTH);

export const SIDES = ['child', 'parent'] as const;
export const Side = z.enum(SIDES);
export type Side = z.infer<typeof Side>;

export const Person = z.object({ side: Side, name: Name });
export type Person = z.infer<typeof Person>;

export const Parent = z.object({ id: Id, name: Name });
export type Parent = z.infer<typeof Parent>;
