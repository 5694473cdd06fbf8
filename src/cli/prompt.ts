import { createInterface, type Interface } from 'node:readline';

async function firstLine(lines: Interface): Promise<string> {
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return value;
}

/** Reads one line: from the keyboard, or from a pipe. */
export function ask(question: string): Promise<string> {
  process.stderr.write(question);
  return firstLine(createInterface({ input: process.stdin }));
}

/** The same, without showing what is typed. */
export async function askSecretly(question: string): Promise<string> {
  const lines = createInterface({ input: process.stdin, terminal: process.stdin.isTTY });
  process.stderr.write(process.stdin.isTTY ? question : '');
  const typed = await firstLine(lines);
  process.stderr.write(process.stdin.isTTY ? '\n' : '');
  return typed;
}
