import { readFile } from 'node:fs/promises';
import type * as z from 'zod/mini';

/** Nothing if the text is missing, or isn't what the schema describes. */
export function parseJson<T>(schema: z.ZodMiniType<T>, text: string | undefined): T | undefined {
  try {
    return schema.parse(JSON.parse(text?.trim() ?? ''));
  } catch {
    return undefined;
  }
}

export async function readJson<T>(schema: z.ZodMiniType<T>, file: string): Promise<T | undefined> {
  return parseJson(schema, await readFile(file, 'utf8').catch(() => undefined));
}
