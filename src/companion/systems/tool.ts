import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const TIMEOUT_MS = 15_000;
const UNIX_FOLDERS = ['/usr/sbin', '/usr/bin', '/sbin', '/bin', '/run/current-system/sw/bin'];

/** A system tool's output, or `undefined` if it is missing or fails. Its complaints name addresses, so they are dropped. */
export function runTool(program: string, args: string[]): Promise<string | undefined> {
  // A browser starts its host without the shell's PATH.
  const PATH = [...UNIX_FOLDERS, process.env.PATH].filter(Boolean).join(delimiter);
  const env = process.platform === 'win32' ? process.env : { ...process.env, PATH, LC_ALL: 'C' };
  const output = new Promise<string | undefined>((resolve) => {
    const options = { env, timeout: TIMEOUT_MS, maxBuffer: 16 * 1024 * 1024, windowsHide: true };
    execFile(program, args, options, (error, printed) => resolve(error ? undefined : printed)).stdin?.end();
  });
  // Node throws at once for some refusals, such as that of a Windows policy which blocks the program.
  return output.catch(() => undefined);
}

export const windowsTool = (path: string): string => join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', path);

export function changeMark(file: string): string {
  try {
    return String(statSync(file, { throwIfNoEntry: false })?.mtimeMs);
  } catch {
    return 'unreadable';
  }
}
