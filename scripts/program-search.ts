import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Cache } from '@puppeteer/browsers';
import { PROGRAMS, type Program, type ProgramName } from './program-table.ts';

const cache = fileURLToPath(new URL('../.cache', import.meta.url));
export const BROWSER_CACHE = join(cache, 'browsers');
export const condaPrefix = (condaPackage: string): string => join(cache, 'conda', condaPackage);

export const settingFor = (name: ProgramName): string => `PORCHLIGHT_${name.toUpperCase().replaceAll('-', '_')}`;

/** The program's path. A setting that names no program gives nothing, so that a typo never tests another browser. */
export function findProgram(name: ProgramName): string | undefined {
  const chosen = process.env[settingFor(name)];
  if (chosen) return isExecutable(chosen) ? chosen : findCommand(chosen);
  const program = PROGRAMS[name];
  const commands = program.commands ?? [name];
  return [...commands.flatMap(onPath), ...amongApplications(program), ...inCache(name, program)].find(isExecutable);
}

export const findCommand = (command: string): string | undefined => onPath(command).find(isExecutable);

function onPath(command: string): string[] {
  if (isAbsolute(command)) return [command];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  if (process.platform === 'win32') return folders.map((folder) => join(folder, `${command}.exe`));
  return [...folders, '/usr/local/sbin', '/usr/sbin', '/sbin'].map((folder) => join(folder, command));
}

function amongApplications({ applications }: Program): string[] {
  const { platform, env } = process;
  if (!applications || (platform !== 'darwin' && platform !== 'win32')) return [];
  const folders = {
    darwin: ['/Applications', join(homedir(), 'Applications')],
    win32: [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA],
  }[platform];
  return applications[platform].flatMap((path) => folders.flatMap((folder) => (folder ? join(folder, path) : [])));
}

function inCache(name: ProgramName, { condaForge, download }: Program): string[] {
  if (condaForge) return ['bin', 'Library/bin'].flatMap((bin) => withExe(join(condaPrefix(condaForge), bin, name)));
  if (!download) return [];
  return new Cache(BROWSER_CACHE)
    .getInstalledBrowsers()
    .filter(({ browser }) => browser === download)
    .map(({ executablePath }) => executablePath);
}

const withExe = (path: string): string[] => [path, `${path}.exe`];

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
