import { Command } from 'commander';
import { version } from '../../package.json';
import { companionCommandText as text } from '../messages/companion-commands.ts';
import { messageOf } from '../protocol/problem.ts';
import { checkCommand, doctorCommand, installCommands } from './commands.ts';
import { whyNodeIsTooOld } from './node-version.js';

/** The command line of the one file that families download. */
export async function runStandalone(bundlePath: string): Promise<void> {
  const program = new Command('node porchlight-companion.mjs').description(text.about.standalone()).version(version);
  for (const command of [...installCommands(bundlePath), checkCommand(), doctorCommand()]) program.addCommand(command);
  try {
    const tooOld = whyNodeIsTooOld();
    if (tooOld) throw new Error(tooOld);
    await program.parseAsync();
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
