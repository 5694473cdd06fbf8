import type { Command } from '../protocol/commands.ts';
import { readProblem } from '../protocol/problem.ts';
import { browser } from './browser.ts';

/** How the popup and the journal ask the worker to do something. */
export async function ask(command: Command): Promise<unknown> {
  const reply: unknown = await browser.runtime.sendMessage(command);
  const problem = readProblem(reply);
  if (problem) throw problem;
  return reply;
}
