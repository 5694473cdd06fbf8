import * as z from 'zod/mini';
import { nameList } from '../messages/format.ts';
import { termText } from '../messages/terms.ts';
import { between } from '../schema/fields.ts';

export const MOST_ALLOWED = { megabytes: 10_000, hours: 24 };

/** A cap on what is captured in a day. It never limits browsing. */
export const Allowance = z.object({
  megabytes: z.nullable(between(1, MOST_ALLOWED.megabytes)),
  hours: z.nullable(between(1, MOST_ALLOWED.hours)),
  exempt: z.boolean(),
});
export type Allowance = z.infer<typeof Allowance>;

export function allowanceWords({ megabytes, hours, exempt }: Allowance): string {
  const caps = nameList([
    ...(megabytes ? [termText.megabytes({ count: megabytes })] : []),
    ...(hours ? [termText.monitoredHours({ count: hours })] : []),
  ]);
  if (exempt) return caps ? termText.exemptFrom({ caps }) : termText.exempt();
  return caps || termText.noCap();
}
