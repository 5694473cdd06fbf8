import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './cleanup.ts';

const FILES = { powershell: 'WindowsPowerShell\\v1.0\\powershell.exe', reg: 'reg.exe', arp: 'arp.exe' };
type Tool = keyof typeof FILES;

/** Has the companion take Linux for Windows, with a shell script in the place of each system tool. */
export function pretendWindows(scripts: Record<Tool, string>) {
  const root = scratchFolder();
  const log = join(root, 'started');
  mkdirSync(join(root, 'System32'));
  writeFileSync(log, '');
  for (const tool of Object.keys(FILES) as Tool[]) {
    const script = `#!/bin/sh\necho ${tool} >> '${log}'\n${scripts[tool]}\n`;
    writeFileSync(join(root, 'System32', FILES[tool]), script, { mode: 0o755 });
  }
  return {
    root,
    nodeFlags: ['--import', `data:text/javascript,Object.defineProperty(process,'platform',{value:'win32'})`],
    env: { ...process.env, HOME: root, SystemRoot: root },
    /** Each tool that has been started, in order. */
    started: () => readFileSync(log, 'utf8').split('\n').slice(0, -1),
  };
}
