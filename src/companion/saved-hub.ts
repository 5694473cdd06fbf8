import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PairedHub } from '../protocol/companion.ts';
import { parseJson } from './systems/tool.ts';

export const linkFile = (folder: string): string => join(folder, 'link.json');

/** Kept so that `doctor` knows which hub to test. It holds no key. */
export function saveLink(folder: string, { hub, hubId, deviceId }: PairedHub): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(linkFile(folder), JSON.stringify({ hub, hubId, deviceId }), { mode: 0o600 });
}

export const forgetLink = (folder: string): void => rmSync(linkFile(folder), { force: true });

export async function readLink(folder: string): Promise<PairedHub | undefined> {
  return parseJson(PairedHub, await readFile(linkFile(folder), 'utf8').catch(() => undefined));
}
