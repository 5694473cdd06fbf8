import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Computer } from './computer.ts';

export type Sandboxed = {
  browser: string;
  format: 'Snap' | 'Flatpak';
};

const PACKAGES = [
  { browser: 'Chrome', flatpak: 'com.google.Chrome' },
  { browser: 'Chromium', flatpak: 'org.chromium.Chromium', snap: 'chromium' },
  { browser: 'Edge', flatpak: 'com.microsoft.Edge' },
  { browser: 'Brave', flatpak: 'com.brave.Browser', snap: 'brave' },
  { browser: 'Firefox', flatpak: 'org.mozilla.firefox', snap: 'firefox' },
];

/** Browsers that Linux runs in a sandbox, known by their data folder or by their command on the PATH. */
export function sandboxedBrowsers({ platform, roots, programFolders }: Computer): Sandboxed[] {
  if (platform !== 'linux') return [];
  function has(name: string | undefined, data: string, commands: RegExp): boolean {
    const folders = [join(roots['~'] ?? '', data), ...programFolders.filter((folder) => commands.test(folder))];
    return name !== undefined && folders.some((folder) => existsSync(join(folder, name)));
  }
  return PACKAGES.flatMap(({ browser, snap, flatpak }): Sandboxed[] => {
    if (has(snap, 'snap', /\/snap\/bin$/)) return [{ browser, format: 'Snap' }];
    return has(flatpak, '.var/app', /\/flatpak\/exports\/bin$/) ? [{ browser, format: 'Flatpak' }] : [];
  });
}
