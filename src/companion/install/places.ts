import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { readJson } from '../json.ts';
import { findPlaces, Place } from './browsers.ts';
import type { Computer } from './computer.ts';

/** Lists where the companion was installed, which a search for browsers may not find again. */
export const placesFile = ({ folder }: Computer): string => join(folder, 'browsers.json');

export async function recordedPlaces(computer: Computer): Promise<Place[]> {
  return (await readJson(z.array(Place), placesFile(computer))) ?? [];
}

export const isSame = (a: Place, b: Place): boolean => a.manifest === b.manifest && a.key === b.key;

export const distinct = (places: Place[]): Place[] =>
  places.filter((a, index) => places.findIndex((b) => isSame(a, b)) === index);

export async function placesMeant(computer: Computer, userDataDir?: string): Promise<Place[]> {
  const recorded = userDataDir === undefined ? await recordedPlaces(computer) : [];
  return distinct([...findPlaces(computer, userDataDir), ...recorded]);
}

export async function isRegistered({ manifest, key }: Place, computer: Computer): Promise<boolean> {
  return existsSync(manifest) && (!key || (await computer.reg(['query', key, '/ve'])) !== undefined);
}
