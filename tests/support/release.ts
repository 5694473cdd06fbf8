import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Version 0.1.0, which families run and every later build has to work with. */
const COMMIT = 'de9eaa2';
const CACHE = resolve('.cache');
const VITE = resolve('node_modules/vite/bin/vite.js');

/** With today's packages, which Node finds above the cache. The release's own build script would install them afresh. */
function build(folder: string) {
  const archive = join(folder, 'source.tar');
  if (spawnSync('git', ['archive', '--output', archive, COMMIT]).status !== 0) {
    throw new Error(`These tests build commit ${COMMIT}, which this checkout lacks. Run: git fetch --unshallow`);
  }
  execFileSync('tar', ['-xf', archive, '--exclude', 'tests', '--exclude', 'biome.json'], { cwd: folder });
  rmSync(archive);
  for (const mode of ['extension', 'dashboard', 'cli']) {
    execFileSync(process.execPath, [VITE, 'build', '--mode', mode, '--logLevel', 'error'], {
      cwd: folder,
      env: { ...process.env, NODE_ENV: 'production' },
    });
  }
}

/** The release's `porchlight` command and extension, built from git's history the first time that they are asked for. */
export function releaseBuild() {
  const folder = join(CACHE, `release-${COMMIT}`);
  if (!existsSync(folder)) {
    mkdirSync(CACHE, { recursive: true });
    const unfinished = mkdtempSync(`${folder}-`);
    try {
      build(unfinished);
      // Another test file may have got there first.
      if (!existsSync(folder)) renameSync(unfinished, folder);
    } finally {
      rmSync(unfinished, { recursive: true, force: true });
    }
  }
  return { bin: join(folder, 'dist/porchlight.js'), extension: join(folder, 'dist/extension') };
}
