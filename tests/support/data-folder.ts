import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';

export const NEWER_MIGRATION = "insert into kysely_migration values ('999-from-the-future', '2099-01-01')";

const filesIn = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);

/** Without SQLite's index and an empty log, which come and go as the database is opened. */
export const contentsOf = (folder) =>
  Object.fromEntries(
    filesIn(folder)
      .filter(([name, bytes]) => !name.endsWith('-shm') && bytes.length > 0)
      .map(([name, bytes]) => [name, createHash('sha256').update(bytes).digest('hex')]),
  );

export function foundIn(folder, traces) {
  const files = filesIn(folder);
  return traces.filter((trace) => files.some(([, bytes]) => bytes.includes(trace)));
}

export const holdsBytes = (folder, sought) => foundIn(folder, [sought]).length > 0;

/** In a process of its own, because libsql lets go of a file only when its statements have been collected. */
export function editDatabase(file, statement, through = []) {
  const script = `const db = new (require(process.argv[1]))(process.argv[2]); db.exec(process.argv[3]); db.close()`;
  const [program, ...args] = [
    ...through,
    process.execPath,
    '-e',
    script,
    resolve('node_modules/libsql'),
    file,
    statement,
  ];
  execFileSync(program, args);
}

/** How a command refuses: one line that names the cause, and a failing status. */
export function expectOneLine({ status, stdout, stderr }, cause) {
  expect({ status, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    status: 1,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
}
