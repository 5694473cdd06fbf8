import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { companionCommands } from '../companion/commands.ts';
import { COMPANION_DOWNLOAD } from '../protocol/dashboard.ts';
import { messageOf } from '../protocol/problem.ts';
import { dataCommands } from './data-commands.ts';
import { policyCommand } from './policy/command.ts';
import { serveCommand } from './serve.ts';
import { serviceCommand } from './service/command.ts';

const oneLine = (text: string): string => text.trim().replace(/\s*\n\s*/g, ' ');

/** Commander puts its suggestions on a second line, and a command added to another inherits no settings. */
function reportInOneLine(command: Command): void {
  command.configureOutput({ outputError: (text) => console.error(oneLine(text)) });
  command.commands.forEach(reportInOneLine);
}

export async function run(binPath: string): Promise<void> {
  const assets = dirname(binPath);
  const program = new Command('porchlight').description(description).version(version);
  for (const command of [
    serveCommand({ assets, version }),
    serviceCommand(binPath),
    ...dataCommands(),
    ...companionCommands(join(assets, COMPANION_DOWNLOAD)),
    policyCommand(),
  ]) {
    program.addCommand(command);
  }
  reportInOneLine(program);

  await program.parseAsync().catch((error: unknown) => {
    console.error(oneLine(messageOf(error)));
    process.exitCode = 1;
  });
}
