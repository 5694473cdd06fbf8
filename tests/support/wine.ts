import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterwards, scratchFolder } from './cleanup.ts';
import { programPath } from './programs.ts';

/** libsql needs this one function of a library that Wine 8 lacks. */
function addMissingLibrary(folder, library) {
  if (existsSync(library)) return;
  const exports = join(folder, 'exports.def');
  writeFileSync(exports, 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
  execFileSync(programPath('ld'), ['-m', 'i386pep', '--shared', '-e', '0', '-o', library, exports]);
}

/** A new Windows account under Wine, whose only network is `namespace`. */
export async function windowsAccount(user, namespace) {
  const folder = scratchFolder();
  const wine = programPath('wine');
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    USER: user,
    LANG: 'C.UTF-8',
    WINEPREFIX: join(folder, 'wine'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  };
  const drive = join(env.WINEPREFIX, 'drive_c');
  const server = (flag) => {
    const [enter, ...rest] = namespace.enter;
    spawnSync(enter, [...rest, join(dirname(wine), 'wineserver'), flag], { env, stdio: 'ignore' });
  };
  mkdirSync(env.WINEPREFIX);
  // Otherwise Windows’ services start again for each command.
  server('--persistent');
  // Ends the programs of this prefix, and no others.
  afterwards(() => server('--kill'));

  /** Through files, because Node for Windows can't use a Unix pipe. */
  async function run(command, input = '') {
    const [typed, printed] = ['input', 'output'].map((name) => join(folder, `${name}-${crypto.randomUUID()}`));
    writeFileSync(typed, input);
    const files = [openSync(typed, 'r'), openSync(printed, 'a')];
    const program = namespace.start([wine, ...command], { env, cwd: folder, stdio: [...files, files[1]] });
    files.forEach(closeSync);
    const [status] = await once(program, 'exit');
    return { status, output: readFileSync(printed, 'utf8') };
  }

  await run(['wineboot', '--init']);
  await run(['winecfg', '-v', 'win10']);
  addMissingLibrary(folder, join(drive, 'windows/system32/bcryptprimitives.dll'));

  return {
    run,
    home: `C:\\users\\${user}`,
    /** Where this process finds a path of Windows. */
    file: (path) => join(drive, path.slice('C:\\'.length).replaceAll('\\', '/')),
    /** A key's text values, with its default one as '@'. Exported, since reg.exe prints in the console's code page. */
    async registry(key) {
      if ((await run(['reg', 'export', key, 'C:\\key.reg', '/y'])).status !== 0) return {};
      const values = readFileSync(join(drive, 'key.reg'), 'utf16le').matchAll(/^"?([^"=\n]+)"?=(".*")/gm);
      return Object.fromEntries([...values].map(([, name, value]) => [name, JSON.parse(value)]));
    },
  };
}
