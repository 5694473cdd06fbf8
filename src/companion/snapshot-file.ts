import { createReadStream } from 'node:fs';
import type * as z from 'zod/mini';
import { Snapshot } from '../detection/snapshot.ts';
import { companionText } from '../messages/companion.ts';
import { Problem } from '../protocol/problem.ts';

const MAX_BYTES = 1024 * 1024;

const text = companionText.snapshotFile;
const READ_FAULTS: Record<string, typeof text.missing> = {
  ENOENT: text.missing,
  EISDIR: text.folder,
  EACCES: text.forbidden,
};

function refuse(message: string): never {
  throw new Problem('bad_snapshot', message);
}

export async function readSnapshotFile(path: string): Promise<Snapshot> {
  const bytes = await createReadStream(path, { end: MAX_BYTES })
    .toArray()
    .then(Buffer.concat, ({ code = '' }: NodeJS.ErrnoException) =>
      refuse(READ_FAULTS[code]?.({ path }) ?? text.unreadable({ path, code })),
    );
  if (bytes.length > MAX_BYTES) refuse(text.tooLarge({ path }));

  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    refuse(text.notJson({ path }));
  }

  const { data, error } = Snapshot.safeParse(json);
  return data ?? refuse(faultWords(path, error.issues[0]));
}

function faultWords(path: string, issue: z.core.$ZodIssue | undefined): string {
  const field = issue?.path.join('.');
  if (!issue || !field) return text.notObject({ path });
  switch (issue.code) {
    case 'invalid_type':
      return text.wrongType({ path, field, type: issue.expected });
    case 'invalid_value':
      return text.wrongValue({ path, field, values: issue.values.join(', ') });
    case 'too_big':
      return text.tooLong({ path, field, most: String(issue.maximum) });
    default:
      return text.notAddress({ path, field });
  }
}
