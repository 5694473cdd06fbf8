import { messageOf } from '../src/protocol/problem.ts';
import { PROGRAM_NAMES } from './program-table.ts';
import { ensurePrograms, findProgram } from './programs.ts';
import { fromCondaForge, sqliteTarball } from './windows/downloads.ts';

await ensurePrograms(PROGRAM_NAMES);

// Fetched now, so that no test needs the internet.
if (findProgram('wine')) {
  try {
    fromCondaForge('node');
    fromCondaForge('runtime');
    sqliteTarball();
  } catch (error) {
    console.error(`The Windows installer’s parts are missing: ${messageOf(error)}`);
  }
}
