import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as z from 'zod/mini';
import lock from '../../package-lock.json' with { type: 'json' };
import { findCommand } from '../program-search.ts';

const CACHE = resolve('.cache/windows');

/** The one file that is taken from each conda-forge package, with its SHA-256. */
const PINNED = {
  node: {
    build: ['nodejs', '22.22.2', 'h80d1838_0'],
    file: 'node.exe',
    sha256: 'ae1a50511be58e987483fdbc12125407443926d2d394669ade2352776e920dd3',
    license: 'LICENSE',
  },
  runtime: {
    build: ['vc14_runtime', '14.51.36247', 'habf1de7_41'],
    file: 'vcruntime140.dll',
    sha256: 'd1f4225df2cd877dbf130d5668a021dce3f94118455ff5ec952061c30afc9ce7',
    license: 'LICENSE.TXT',
  },
};

export const SQLITE_PACKAGE = '@libsql/win32-x64-msvc';

const PackageRecord = z.object({ extracted_package_dir: z.string() });

/** Fetches what the cache lacks, and refuses a file that isn't the pinned one. */
function cached(file: string, algorithm: string, digest: Buffer, fetch: () => void): string {
  const matches = () => existsSync(file) && createHash(algorithm).update(readFileSync(file)).digest().equals(digest);
  if (matches()) return file;
  mkdirSync(CACHE, { recursive: true });
  fetch();
  if (!matches()) throw new Error(`${file} doesn’t have its pinned checksum.`);
  return file;
}

export function fromCondaForge(name: keyof typeof PINNED): { file: string; license: string } {
  const { build, file, sha256, license } = PINNED[name];
  const prefix = join(CACHE, name);
  const licenseCopy = join(prefix, 'license.txt');
  function fetch(): void {
    const micromamba = findCommand('micromamba');
    if (!micromamba) throw new Error('micromamba is missing. It fetches Node.js for Windows from conda-forge.');
    rmSync(prefix, { recursive: true, force: true });
    const from = ['--override-channels', '--channel', 'conda-forge', '--platform', 'win-64', '--no-deps'];
    const env = { ...process.env, CONDA_PKGS_DIRS: join(CACHE, 'packages') };
    execFileSync(micromamba, ['create', '--yes', '--prefix', prefix, ...from, build.join('=')], { env, stdio: 'pipe' });
    const record = readFileSync(join(prefix, 'conda-meta', `${build.join('-')}.json`), 'utf8');
    const unpacked = PackageRecord.parse(JSON.parse(record)).extracted_package_dir;
    copyFileSync(join(unpacked, 'info/licenses', license), licenseCopy);
  }
  return { file: cached(join(prefix, file), 'sha256', Buffer.from(sha256, 'hex'), fetch), license: licenseCopy };
}

/** The tarball of libsql's native code for Windows, which package-lock.json pins. */
export function sqliteTarball(): string {
  const { version, integrity } = lock.packages[`node_modules/${SQLITE_PACKAGE}`];
  const digest = Buffer.from(integrity.replace('sha512-', ''), 'base64');
  return cached(join(CACHE, `libsql-win32-x64-msvc-${version}.tgz`), 'sha512', digest, () =>
    execFileSync('npm', ['pack', `${SQLITE_PACKAGE}@${version}`, '--pack-destination', CACHE], { stdio: 'pipe' }),
  );
}
