import { existsSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { companionCommandText as text } from '../../messages/companion-commands.ts';
import { runTool } from '../systems/tool.ts';
import { bundleCopyPath, type Computer, launcherPath } from './computer.ts';
import { quoted } from './shell.ts';

/** The host does little and keeps less, so it is cheap to go without the optimiser and to collect all garbage each time. */
const NODE_FLAGS = '--no-opt --max-semi-space-size=1 --gc-global';

/** Tried when the Node that ran the installer has since been removed. */
const USUAL_NODES = ['/opt/homebrew/bin/node', '/usr/local/bin/node', '/usr/bin/node'];

/** The folder in which nvm, fnm, asdf, mise and Volta keep one version of Node, beside the others. */
const VERSION_FOLDER = /\/v?\d+\.\d+\.\d+\//;

/** Exits with 0 in a Node that can run the companion, whose relay needs this function. */
const IS_RECENT = 'process.exit(process.getBuiltinModule ? 0 : 1)';

export function launcherScript(computer: Computer, node: string): string {
  return computer.platform === 'win32' ? batchFile(computer, node) : shellScript(computer, node);
}

/** With nothing on its input, a host that starts ends at once. */
export async function launcherStarts(computer: Computer): Promise<boolean> {
  const launcher = launcherPath(computer);
  if (computer.platform !== 'win32') return (await runTool(launcher, [])) !== undefined;
  const [, named = ''] = readFileSync(launcher, 'utf8').match(/^set "node=(.*)"/m) ?? [];
  const node = named.replace(/%%|^%LOCALAPPDATA%/g, (found) => (found === '%%' ? '%' : (computer.roots.LOCAL ?? '')));
  return [node, ...computer.programFolders.map((folder) => join(folder, 'node.exe'))].some((path) => existsSync(path));
}

function shellScript(computer: Computer, node: string): string {
  const otherVersions = VERSION_FOLDER.test(node) ? [node.split(VERSION_FOLDER).map(quoted).join('/*/')] : [];
  const host = `${NODE_FLAGS} ${quoted(bundleCopyPath(computer))} host ${quoted(computer.folder)} "$@"`;
  return `#!/bin/sh
unset NODE_OPTIONS
[ -x ${quoted(node)} ] && exec ${quoted(node)} ${host}
for node in ${[...otherVersions, ...USUAL_NODES.map(quoted)].join(' ')}; do
  [ -x "$node" ] && "$node" -e ${quoted(IS_RECENT)} </dev/null && exec "$node" ${host}
done
echo ${quoted(text.nodeMoved())} >&2
exit 1
`;
}

/** A variable carries a user's name in any alphabet, even where cmd has no console whose code page could change. */
function batchPath({ roots: { LOCAL } }: Computer, path: string): string {
  const escaped = (text: string): string => text.replaceAll('%', '%%');
  return LOCAL && path.startsWith(LOCAL + sep) ? `%LOCALAPPDATA%${escaped(path.slice(LOCAL.length))}` : escaped(path);
}

/** cmd reads a batch file in the console's code page, which must become UTF-8 before a path with an accent. */
function batchFile(computer: Computer, node: string): string {
  return [
    '@echo off',
    '"%SystemRoot%\\System32\\chcp.com" 65001 <nul >nul',
    'set NODE_OPTIONS=',
    `set "node=${batchPath(computer, node)}"`,
    'if not exist "%node%" set "node=node.exe"',
    `"%node%" ${NODE_FLAGS} "%~dp0${basename(bundleCopyPath(computer))}" host "%~dp0." %*`,
    '',
  ].join('\r\n');
}
