import * as z from 'zod/mini';
import { Count } from '../schema/fields.ts';

const MOST_LINES = 20;

/** Codes only, which can't hold a site, a title or an address. */
const Code = z.string().check(z.regex(/^\w{1,40}$/));

export const Log = z.array(z.object({ at: z.number(), job: Code, code: Code, times: Count }));
export type Log = z.infer<typeof Log>;

/** A fault that keeps happening keeps one line, so that it can't push out the others. */
export function withLine(log: Log, job: string, cause: string, at: number): Log {
  const code = Code.safeParse(cause).data ?? 'unknown';
  const same = log.find((line) => line.job === job && line.code === code);
  const others = log.filter((line) => line !== same);
  return [...others, { at, job, code, times: (same?.times ?? 0) + 1 }].slice(-MOST_LINES);
}
