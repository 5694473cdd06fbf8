import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { COMPANION_DOWNLOAD } from '../../src/protocol/dashboard.ts';
import { fromCondaForge, SQLITE_PACKAGE, sqliteTarball } from './downloads.ts';

/** With all its libraries built in, because Windows is slow to write and scan thousands of small files. */
async function bundleProgram(outDir: string): Promise<void> {
  await build({
    mode: 'cli',
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { outDir, license: { fileName: 'licenses.md' } },
  });
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }\n');
}

/** Lays out in `folder` all that the installer copies. */
export async function gatherFiles(folder: string): Promise<void> {
  const dist = join(folder, 'dist');
  await bundleProgram(dist);
  for (const built of ['dashboard', 'extension', 'firefox', COMPANION_DOWNLOAD]) {
    cpSync(join('dist', built), join(dist, built), { recursive: true });
  }

  const [node, runtime] = [fromCondaForge('node'), fromCondaForge('runtime')];
  cpSync(node.file, join(folder, 'node.exe'));
  writeFileSync(join(folder, 'porchlight.cmd'), '@"%~dp0node.exe" "%~dp0dist\\porchlight.js" %*\r\n');

  const sqlite = join(dist, 'node_modules', SQLITE_PACKAGE);
  mkdirSync(sqlite, { recursive: true });
  execFileSync('tar', ['-xzf', sqliteTarball(), '-C', sqlite, '--strip-components=1']);
  // Windows looks for an add-on's libraries beside the add-on, and not beside node.exe.
  cpSync(runtime.file, join(sqlite, 'vcruntime140.dll'));

  const licenses = { porchlight: 'LICENSE', node: node.license, 'visual-cpp-runtime': runtime.license };
  for (const [name, file] of Object.entries(licenses)) cpSync(file, join(folder, 'licenses', `${name}.txt`));
  renameSync(join(dist, 'licenses.md'), join(folder, 'licenses', 'libraries.md'));
}
