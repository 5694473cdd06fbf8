import { Command, Option } from 'commander';
import * as z from 'zod/mini';
import { policyText } from '../../messages/cli-policy.ts';
import { BROWSER_IDS, BROWSERS, type Browser, pinPolicy } from './browsers.ts';
import { FORMATS, type PolicyFile, SYSTEM_IDS, type System } from './formats.ts';

const PolicyOptions = z.object({
  browser: z.enum(BROWSER_IDS),
  system: z.enum(SYSTEM_IDS),
  privateWindows: z.boolean(),
});

const SYSTEM_OF: Partial<Record<NodeJS.Platform, System>> = { darwin: 'macos', win32: 'windows' };

export function policyCommand(): Command {
  const thisSystem = SYSTEM_OF[process.platform] ?? 'linux';
  return new Command('policy')
    .description(policyText.about())
    .addOption(new Option('--browser <name>', policyText.options.browser()).choices(BROWSER_IDS).default('chrome'))
    .addOption(new Option('--system <name>', policyText.options.system()).choices(SYSTEM_IDS).default(thisSystem))
    .option('--no-private-windows', policyText.options.noPrivateWindows())
    .action((options: unknown) => {
      const { browser: id, system, privateWindows } = PolicyOptions.parse(options);
      const browser = BROWSERS[id];
      const file = FORMATS[system](browser, {
        ...pinPolicy(browser),
        ...(privateWindows ? {} : browser.noPrivateWindows),
      });
      process.stdout.write(file.text);
      process.stderr.write(`\n${instructions(browser, file)}\n`);
      if (id === 'edge') process.stderr.write(`${policyText.personalEdge()}\n`);
      if (!privateWindows) process.stderr.write(`\n${policyText.costOfNoPrivateWindows()}\n`);
    });
}

function instructions({ name, engine, policyPage }: Browser, { toApply, toUndo }: PolicyFile): string {
  return [
    toApply,
    policyText.lookFirst({ page: policyPage }),
    policyText.restart({ browser: name }),
    toUndo,
    policyText.icon[engine](),
    policyText.noForce(),
  ].join('\n');
}
