import { Command } from 'commander';
import { version } from '../../package.json';
import { judgeSnapshot } from '../detection/judge.ts';
import { parseHubAddress } from '../protocol/address.ts';
import { report } from '../protocol/diagnosis.ts';
import { confidenceWords, VERDICT_MESSAGES, verdictReasons } from '../wording/verdict.ts';
import { examine } from './doctor.ts';
import { thisComputer } from './install/computer.ts';
import { install, status, uninstall } from './install/installer.ts';
import { readSnapshot, thisSystem } from './snapshot.ts';
import { readSnapshotFile } from './snapshot-file.ts';

/** `bundlePath` is the built porchlight-companion.mjs, which `install` copies. */
export function companionCommands(bundlePath: string): Command[] {
  const companion = new Command('companion').description('set up the program that makes VPN checks surer');
  for (const command of installCommands(bundlePath)) companion.addCommand(command);
  return [checkCommand(), companion, doctorCommand()];
}

export function installCommands(bundlePath: string): Command[] {
  const command = (name: string, description: string, run: (userDataDir?: string) => Promise<string[]>): Command =>
    new Command(name)
      .description(description)
      .option('--user-data-dir <DIR>', 'only the Chromium-based browser that keeps its data in DIR')
      .action(async ({ userDataDir }: { userDataDir?: string }) => console.log((await run(userDataDir)).join('\n')));
  return [
    command('install', 'install the companion for every browser found', (dir) =>
      install(thisComputer(), bundlePath, dir),
    ),
    command('uninstall', 'remove all that install added', (dir) => uninstall(thisComputer(), dir)),
    command('status', 'show which browsers can find the companion', (dir) => status(thisComputer(), dir)),
  ];
}

export function checkCommand(): Command {
  return new Command('check')
    .description('say whether this computer is using a VPN')
    .option('--json', 'print the verdict as JSON')
    .option('--from <FILE>', 'judge a saved snapshot instead (JSON, up to 1 MB)')
    .action(async ({ json, from }: { json?: boolean; from?: string }) => {
      const verdict = judgeSnapshot(await (from === undefined ? readSnapshot(thisSystem()) : readSnapshotFile(from)));
      const message = VERDICT_MESSAGES[verdict.status];
      if (json) console.log(JSON.stringify({ ...verdict, message }));
      else console.log(`${message}\n${verdictReasons(verdict)} ${confidenceWords(verdict)}`);
    });
}

export function doctorCommand(): Command {
  return new Command('doctor')
    .description('test each link between this computer and the hub, and print a report that is safe to share')
    .option('--hub <ADDRESS>', 'the hub to test, in place of the one that the extension is paired with')
    .option('--json', 'print the findings as JSON')
    .action(async ({ hub, json }: { hub?: string; json?: boolean }) => {
      const findings = await examine(thisComputer(), hub === undefined ? undefined : parseHubAddress(hub));
      const about = { version, platform: process.platform };
      console.log(json ? JSON.stringify({ ...about, findings }) : report(findings, about));
      if (findings.some(({ result }) => result === 'failed')) process.exitCode = 1;
    });
}
