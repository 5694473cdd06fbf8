import { Command } from 'commander';
import { version } from '../../package.json';
import { judgeSnapshot } from '../detection/judge.ts';
import { companionCommandText as text } from '../messages/companion-commands.ts';
import { verdictText } from '../messages/verdict.ts';
import { parseHubAddress } from '../protocol/address.ts';
import { report } from '../protocol/diagnosis.ts';
import { confidenceWords, verdictReasons } from '../wording/verdict.ts';
import { examine } from './doctor.ts';
import { thisComputer } from './install/computer.ts';
import { install, status, uninstall } from './install/installer.ts';
import { readSnapshot, thisSystem } from './snapshot.ts';
import { readSnapshotFile } from './snapshot-file.ts';

/** `bundlePath` is the built porchlight-companion.mjs, which `install` copies. */
export function companionCommands(bundlePath: string): Command[] {
  const companion = new Command('companion').description(text.about.companion());
  for (const command of installCommands(bundlePath)) companion.addCommand(command);
  return [checkCommand(), companion, doctorCommand()];
}

export function installCommands(bundlePath: string): Command[] {
  const command = (name: string, description: string, run: (userDataDir?: string) => Promise<string[]>): Command =>
    new Command(name)
      .description(description)
      .option('--user-data-dir <DIR>', text.options.userDataDir())
      .action(async ({ userDataDir }: { userDataDir?: string }) => console.log((await run(userDataDir)).join('\n')));
  return [
    command('install', text.about.install(), (dir) => install(thisComputer(), bundlePath, dir)),
    command('uninstall', text.about.uninstall(), (dir) => uninstall(thisComputer(), dir)),
    command('status', text.about.status(), (dir) => status(thisComputer(), dir)),
  ];
}

export function checkCommand(): Command {
  return new Command('check')
    .description(text.about.check())
    .option('--json', text.options.verdictAsJson())
    .option('--from <FILE>', text.options.from())
    .action(async ({ json, from }: { json?: boolean; from?: string }) => {
      const verdict = judgeSnapshot(await (from === undefined ? readSnapshot(thisSystem()) : readSnapshotFile(from)));
      const message = verdictText.status[verdict.status]();
      if (json) console.log(JSON.stringify({ ...verdict, message }));
      else console.log(`${message}\n${verdictReasons(verdict)} ${confidenceWords(verdict)}`);
    });
}

export function doctorCommand(): Command {
  return new Command('doctor')
    .description(text.about.doctor())
    .option('--hub <ADDRESS>', text.options.hub())
    .option('--json', text.options.findingsAsJson())
    .action(async ({ hub, json }: { hub?: string; json?: boolean }) => {
      const findings = await examine(thisComputer(), hub === undefined ? undefined : parseHubAddress(hub));
      const about = { version, platform: process.platform };
      // Programs that read the JSON know a check as `link`.
      console.log(
        json
          ? JSON.stringify({ ...about, findings: findings.map(({ check, ...rest }) => ({ link: check, ...rest })) })
          : report(findings, about),
      );
      if (findings.some(({ result }) => result === 'failed')) process.exitCode = 1;
    });
}
