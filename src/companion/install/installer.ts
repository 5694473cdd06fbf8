import { existsSync } from 'node:fs';
import { chmod, mkdir, readFile, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { COMPANION_NAME, EXTENSION_ID, FIREFOX_ID } from '../../protocol/identity.ts';
import { Problem } from '../../protocol/problem.ts';
import { linkFile } from '../saved-hub.ts';
import { parseJson } from '../systems/tool.ts';
import { findPlaces, Place } from './browsers.ts';
import { bundleCopyPath, type Computer, launcherPath } from './computer.ts';
import { lastingNode, launcherScript } from './launcher.ts';

const NO_BROWSER =
  'No Chrome, Chromium, Edge, Brave or Firefox was found. Start the browser once, or give --user-data-dir.';

/** Like `uninstall`, gives the lines to print: one for each file and registry key that it touched. */
export async function install(computer: Computer, bundlePath: string, userDataDir?: string): Promise<string[]> {
  const places = findPlaces(computer, userDataDir);
  if (places.length === 0) throw new Problem('no_browser', NO_BROWSER);
  const bundle = await readFile(bundlePath).catch(() => {
    throw new Problem('not_built', `${bundlePath} is missing. Run "npm run build", then try again.`);
  });

  // The list comes first, so that uninstall can clear up after an install that fails part of the way.
  const lines = [
    await writePlaces(computer, distinct([...places, ...(await recordedPlaces(computer))])),
    await write(bundleCopyPath(computer), bundle),
    await write(launcherPath(computer), launcherScript(computer, lastingNode(computer)), 0o700),
  ];
  for (const place of places) {
    lines.push(await write(place.manifest, manifestFor(place, computer)));
    if (place.key) lines.push(await addKey(computer, place.key, place.manifest));
  }
  const browsers = [...new Set(places.map(({ browser }) => browser))].join(', ');
  return [...new Set(lines), `Installed for: ${browsers}. Press "Check now" in the extension to start using it.`];
}

export async function uninstall(computer: Computer, userDataDir?: string): Promise<string[]> {
  const places = await placesMeant(computer, userDataDir);
  const kept = (await recordedPlaces(computer)).filter((place) => !places.some((gone) => isSame(gone, place)));
  const lines: string[] = [];
  for (const { key, manifest } of places) {
    if (key && (await computer.reg(['delete', key, '/f'])) !== undefined) lines.push(`Removed ${key}`);
    lines.push(...(await remove(manifest)));
  }
  if (kept.length > 0) return [...lines, await writePlaces(computer, kept), 'The companion stays for other browsers.'];

  const own = [launcherPath(computer), bundleCopyPath(computer), linkFile(computer.folder), placesFile(computer)];
  for (const file of own) lines.push(...(await remove(file)));
  await rmdir(computer.folder).then(
    () => lines.push(`Removed ${computer.folder}`),
    () => 'it is gone already, or holds files that are not ours',
  );
  return [...lines, lines.length > 0 ? 'The companion is uninstalled.' : 'The companion was not installed.'];
}

export async function status(computer: Computer, userDataDir?: string): Promise<string[]> {
  const complete = [launcherPath(computer), bundleCopyPath(computer)].every((file) => existsSync(file));
  const lines = (await placesMeant(computer, userDataDir)).map(async (place) => {
    if (!(await isRegistered(place, computer))) return `${place.browser}: not installed`;
    if (!complete) return `${place.browser}: the companion’s files are missing, so install it again`;
    return `${place.browser}: installed (${place.key ?? place.manifest})`;
  });
  return lines.length > 0 ? Promise.all(lines) : [NO_BROWSER];
}

export async function registeredPlaces(computer: Computer): Promise<Place[]> {
  const places = await placesMeant(computer);
  const registered = await Promise.all(places.map((place) => isRegistered(place, computer)));
  return places.filter((_, index) => registered[index]);
}

async function isRegistered({ manifest, key }: Place, computer: Computer): Promise<boolean> {
  return existsSync(manifest) && (!key || (await computer.reg(['query', key, '/ve'])) !== undefined);
}

async function placesMeant(computer: Computer, userDataDir?: string): Promise<Place[]> {
  const recorded = userDataDir === undefined ? await recordedPlaces(computer) : [];
  return distinct([...findPlaces(computer, userDataDir), ...recorded]);
}

const isSame = (a: Place, b: Place): boolean => a.manifest === b.manifest && a.key === b.key;
const distinct = (places: Place[]): Place[] =>
  places.filter((a, index) => places.findIndex((b) => isSame(a, b)) === index);

const placesFile = ({ folder }: Computer): string => join(folder, 'browsers.json');
const writePlaces = (computer: Computer, places: Place[]): Promise<string> =>
  write(placesFile(computer), JSON.stringify(places, null, 2));

async function recordedPlaces(computer: Computer): Promise<Place[]> {
  return parseJson(z.array(Place), await readFile(placesFile(computer), 'utf8').catch(() => undefined)) ?? [];
}

function manifestFor({ family }: Place, computer: Computer): string {
  const callers =
    family === 'firefox'
      ? { allowed_extensions: [FIREFOX_ID] }
      : { allowed_origins: [`chrome-extension://${EXTENSION_ID}/`] };
  const host = {
    name: COMPANION_NAME,
    description: 'Porchlight companion',
    path: launcherPath(computer),
    type: 'stdio',
  };
  return JSON.stringify({ ...host, ...callers }, null, 2);
}

async function write(file: string, content: string | Buffer, mode = 0o600): Promise<string> {
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(file, content);
    await chmod(file, mode);
    return `Wrote ${file}`;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Problem('cannot_write', `Can’t write ${file} (${code}). Check that its folder is yours and has room.`);
  }
}

async function remove(file: string): Promise<string[]> {
  if (!existsSync(file)) return [];
  await rm(file);
  return [`Removed ${file}`];
}

async function addKey(computer: Computer, key: string, manifest: string): Promise<string> {
  const output = await computer.reg(['add', key, '/ve', '/t', 'REG_SZ', '/d', manifest, '/f']);
  if (output !== undefined) return `Wrote ${key}`;
  throw new Problem('cannot_write', `Can’t write the registry key ${key}. Ask whoever manages this computer.`);
}
