import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { serviceText } from '../../messages/cli-service.ts';
import type { CommandLine, Step } from './service.ts';

export type Say = (line: string) => void;

export async function runSteps(steps: Step[], say: Say): Promise<void> {
  for (const { run, mayFail, tries = 1 } of steps) {
    say(serviceText.running({ line: shown(run) }));
    let failure = failureOf(run);
    for (let tried = 1; failure && tried < tries; tried++) {
      await sleep(1000);
      failure = failureOf(run);
    }
    if (failure && !mayFail) throw new Error(failure);
  }
}

export const succeeds = (steps: Step[], say: Say): Promise<boolean> =>
  runSteps(steps, say).then(
    () => true,
    () => false,
  );

export const shown = (command: CommandLine): string =>
  command.map((word) => (word.includes(' ') ? `"${word}"` : word)).join(' ');

function failureOf(command: CommandLine): string | undefined {
  const [program, ...parameters] = command;
  const { error, status, stderr } = spawnSync(program, parameters, { encoding: 'utf8', timeout: 120_000 });
  if (error && 'code' in error && error.code === 'ENOENT') return serviceText.noProgram({ program });
  if (status === 0) return undefined;
  const reason =
    error?.message ?? (stderr.trim().split(/\r?\n/)[0] || serviceText.exitStatus({ status: String(status) }));
  return serviceText.stepFailed({ line: shown(command), cause: reason });
}
