import * as z from 'zod/mini';

/** An object that keeps the fields that it can read, since a newer version may have put anything in the others. */
export function whateverIsReadable<Shape extends Record<string, z.ZodMiniType>>(
  shape: Shape,
): z.ZodMiniType<Partial<z.infer<z.ZodMiniObject<Shape>>>> {
  const readable = (sent: Record<string, unknown>) =>
    Object.entries(shape).flatMap(([name, schema]) => {
      const value = sent[name] === undefined ? undefined : schema.safeParse(sent[name]).data;
      return value === undefined ? [] : [[name, value]];
    });
  return z.pipe(
    z.record(z.string(), z.unknown()),
    z.transform((sent) => Object.fromEntries(readable(sent))),
  );
}
