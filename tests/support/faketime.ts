import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterwards, scratchFolder } from './cleanup.ts';
import { programPath } from './programs.ts';

/** The `faketime` command would stand between a test and the process that it kills, so it only names its library. */
const library = () =>
  execFileSync(programPath('faketime'), ['-m', '-f', '+0', 'printenv', 'LD_PRELOAD'], { encoding: 'utf8' }).trim();

/** A program that is killed leaves these behind. */
function removeSharedMemory(pid) {
  for (const name of ['faketime_shm', 'sem.faketime_sem']) rmSync(`/dev/shm/${name}_${pid}`, { force: true });
}

/**
 * The wall clock of every program that is started `through` it, which a test moves from outside while they run.
 * Their monotonic clock goes on undisturbed, as it does when a person sets the time.
 */
export function wallClock(ahead = 0) {
  const folder = scratchFolder();
  const [file, started] = [join(folder, 'offset'), join(folder, 'started')];
  writeFileSync(started, '');
  afterwards(() => readFileSync(started, 'utf8').split('\n').filter(Boolean).forEach(removeSharedMemory));
  const clock = {
    through: [
      ...['/bin/sh', '-c', 'echo $$ >> "$0"; exec env "$@"', started],
      `LD_PRELOAD=${library()}`,
      `FAKETIME_TIMESTAMP_FILE=${file}`,
      'FAKETIME_NO_CACHE=1',
      'FAKETIME_DONT_FAKE_MONOTONIC=1',
      'FAKETIME_FORCE_MONOTONIC_FIX=0',
      'NO_FAKE_STAT=1',
    ],
    ahead,
    /** Puts it that many milliseconds ahead of the real time, at once. Negative is behind, and 0 puts it right. */
    shift(milliseconds) {
      writeFileSync(`${file}.new`, `${milliseconds < 0 ? '-' : '+'}${Math.abs(milliseconds) / 1000}\n`);
      renameSync(`${file}.new`, file);
      clock.ahead = milliseconds;
    },
    now: () => Date.now() + clock.ahead,
  };
  clock.shift(ahead);
  return clock;
}
