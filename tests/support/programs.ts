import type { TestContext } from 'vitest';
import type { ProgramName } from '../../scripts/program-table.ts';
import { findProgram, whyMissing } from '../../scripts/programs.ts';

/** Skips the test, with the reason, on a machine that lacks one of the programs. In CI that is a failure. */
export function needPrograms({ skip }: TestContext, ...names: ProgramName[]) {
  const missing = names.filter((name) => !findProgram(name));
  if (missing.length === 0) return;
  const why = missing.map(whyMissing).join(' ');
  if (process.env.CI) throw new Error(`CI may not skip this test, but ${why}`);
  skip(why);
}

export function programPath(name: ProgramName) {
  const path = findProgram(name);
  if (!path) throw new Error(whyMissing(name));
  return path;
}
