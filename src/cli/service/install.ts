import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { serviceText } from '../../messages/cli-service.ts';
import { messageOf, Problem } from '../../protocol/problem.ts';
import type { CommandLine, Service } from './service.ts';
import { runSteps, type Say, shown, succeeds } from './steps.ts';

/** `command` is how `porchlight` is typed here. */
export async function installService(service: Service, hub: CommandLine, say: Say, command: string): Promise<void> {
  if (hub.some((word) => /\p{Cc}/u.test(word))) {
    throw new Problem('bad_option', serviceText.controlCharacter());
  }
  const description = service.describe(hub);
  try {
    await replace(service, description, say);
  } catch (error) {
    throw new Problem('service_failed', serviceText.installFailed({ cause: messageOf(error), command }));
  }
  const startsAtBoot = service.atBoot && (await succeeds([service.atBoot], say));

  say(`\n${serviceText.installed({ line: shown(hub) })}`);
  say(startsAtBoot ? serviceText.starts.atBoot() : service.signInNote);
  say(service.outputNote);
  say(serviceText.stayAwake());
  say(serviceText.noAccountYet({ command }));
}

export async function uninstallService(service: Service, say: Say): Promise<void> {
  if (!existsSync(service.path)) return say(serviceText.notInstalled());
  try {
    await runSteps(service.stop, say);
    await remove(service, say);
  } catch (error) {
    throw new Problem('service_failed', serviceText.uninstallFailed({ cause: messageOf(error), file: service.path }));
  }
  say(`\n${serviceText.removed()}`);
  if (service.atBoot) say(service.atBoot.afterUninstall);
}

/** Puts the description into effect, or else puts back whatever was there before. */
async function replace(service: Service, description: Buffer, say: Say): Promise<void> {
  const earlier = existsSync(service.path) ? readFileSync(service.path) : undefined;
  write(service, description, say);
  try {
    await runSteps(service.start, say);
  } catch (error) {
    say(serviceText.undoing());
    if (earlier) {
      write(service, earlier, say);
      await succeeds(service.start, say);
    } else {
      await succeeds(service.stop, say);
      await remove(service, say);
    }
    throw error;
  }
}

function write({ path }: Service, description: Buffer, say: Say): void {
  say(serviceText.writing({ file: path }));
  mkdirSync(dirname(path), { recursive: true });
  // launchd ignores a file that others can write.
  writeFileSync(path, description, { mode: 0o644 });
}

async function remove({ path, forget }: Service, say: Say): Promise<void> {
  say(serviceText.removing({ file: path }));
  rmSync(path);
  await runSteps(forget, say);
}
