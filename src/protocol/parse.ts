import type * as z from 'zod/mini';
import { faultText } from '../messages/faults.ts';
import { Problem } from './problem.ts';

/** For a check that has no words of its own. */
function faultWords(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_value':
      return faultText.oneOf({ values: issue.values.join(', ') });
    case 'invalid_type':
      if (issue.expected !== 'string') return faultText.wrongType({ type: issue.expected });
      return issue.input === undefined ? faultText.missing() : faultText.notText();
    case 'too_small': {
      const least = Number(issue.minimum);
      if (issue.origin !== 'string') return faultText.atLeast({ least });
      return least === 1 ? faultText.empty() : faultText.tooShort({ least });
    }
    case 'too_big': {
      const most = Number(issue.maximum);
      if (issue.origin === 'array') return faultText.tooMany({ most });
      return issue.origin === 'string' ? faultText.tooLong({ most }) : faultText.atMost({ most });
    }
    default:
      return faultText.invalid();
  }
}

/** Parses input from outside, or throws a problem that names the first field at fault. */
export function parse<Schema extends z.ZodMiniType>(schema: Schema, input: unknown): z.infer<Schema> {
  const result = schema.safeParse(input, { error: faultWords });
  if (result.success) return result.data;
  const { path = [], message: fault = faultText.invalid() } = result.error.issues[0] ?? {};
  const field = path.findLast((part) => typeof part === 'string');
  throw new Problem(
    'bad_request',
    field
      ? faultText.inField({ field: field.replace(/[A-Z]/g, ' $&').toLowerCase(), fault })
      : faultText.inRequest({ fault }),
    field ? { field: { name: field, fault } } : {},
  );
}
