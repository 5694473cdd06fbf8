// Plain JavaScript with no imports from packages, because it runs on a bare clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { whyNodeIsTooOld } from '../src/companion/node-version.js';

const packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {});

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/** npm hands --global on to the install that should prepare its clone, and the two then write over each other. */
const isGlobalInstallFromGit = ({ npm_config_global, _PACOTE_NO_PREPARE_ } = process.env) =>
  npm_config_global === 'true' && Boolean(_PACOTE_NO_PREPARE_);

function stop(why) {
  console.error(why);
  process.exit(1);
}

export function ensurePackages() {
  const tooOld = whyNodeIsTooOld();
  if (tooOld) stop(tooOld);
  if (isInstalled()) return;
  if (isGlobalInstallFromGit()) {
    stop(
      'npm can’t build a git URL while installing it globally. Run “npm pack URL”, then “npm install -g” on that file.',
    );
  }
  console.error('Installing packages. This happens once.');
  // The npm that started this passes its own flags down, and its standard output may be someone's data.
  const here = '--global=false --location=project --prefix=. --dry-run=false';
  try {
    execSync(`npm ci ${here} --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error`, {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  } catch {
    stop('The packages couldn’t be installed. Check the internet connection, and try again.');
  }
}
