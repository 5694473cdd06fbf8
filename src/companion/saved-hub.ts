import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PairedHub } from '../protocol/companion.ts';
import { readJson } from './json.ts';

export const savedHubFile = (folder: string): string => join(folder, 'link.json');

/** Kept so that `doctor` knows which hub to test. It holds no key. */
export function savePairedHub(folder: string, { hub, hubId, deviceId }: PairedHub): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(savedHubFile(folder), JSON.stringify({ hub, hubId, deviceId }), { mode: 0o600 });
}

export const forgetPairedHub = (folder: string): void => rmSync(savedHubFile(folder), { force: true });

export const readPairedHub = (folder: string): Promise<PairedHub | undefined> =>
  readJson(PairedHub, savedHubFile(folder));
