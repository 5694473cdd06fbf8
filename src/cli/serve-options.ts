import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import * as z from 'zod/mini';
import { cliText } from '../messages/cli.ts';
import { DEFAULT_PORT } from '../protocol/identity.ts';
import { Problem } from '../protocol/problem.ts';

const ServeOptions = z.object({
  data: z.string(),
  host: z.string(),
  port: z.number(),
  publicUrl: z.optional(z.string()),
  trustProxy: z.optional(z.string()),
  tlsCert: z.optional(z.string()),
  tlsKey: z.optional(z.string()),
});
export type ServeOptions = z.infer<typeof ServeOptions>;

/** An empty value is usually a variable that wasn't set, and would mean this folder or every address. */
function absolute(path: string): string {
  if (!path.trim()) throw new InvalidArgumentError(cliText.mistakes.path());
  return resolve(path);
}

function host(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError(cliText.mistakes.host());
  return text;
}

function port(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError(cliText.mistakes.port());
  return Number(text);
}

function origin(text: string): string {
  if (!/^https?:\/\/[^/]+\/?$/i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError(cliText.mistakes.origin());
  }
  return new URL(text).origin;
}

export const usualDataFolder = (): string => resolve(envPaths('porchlight', { suffix: '' }).data, 'hub');

export function dataOption(): Option {
  return new Option('--data <dir>', cliText.options.data()).default(usualDataFolder()).argParser(absolute);
}

export function addServeOptions(command: Command): Command {
  return command
    .addOption(dataOption())
    .option('--host <address>', cliText.options.host(), host, '0.0.0.0')
    .option('--port <number>', cliText.options.port(), port, DEFAULT_PORT)
    .option('--public-url <url>', cliText.options.publicUrl(), origin)
    .option('--trust-proxy <address>', cliText.options.trustProxy())
    .option('--tls-cert <file>', cliText.options.tlsCert(), absolute)
    .option('--tls-key <file>', cliText.options.tlsKey(), absolute);
}

export function readServeOptions(options: unknown): ServeOptions {
  const parsed = ServeOptions.parse(options);
  if (Boolean(parsed.tlsCert) !== Boolean(parsed.tlsKey)) {
    throw new Problem('bad_option', cliText.mistakes.halfOfTls());
  }
  return parsed;
}

export function serveArguments(options: unknown): string[] {
  return Object.entries(readServeOptions(options)).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`, String(value)],
  );
}
