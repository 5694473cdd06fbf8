import type { FastifyBaseLogger, FastifyServerOptions } from 'fastify';
import { Problem } from '../../protocol/problem.ts';
import { hasPassed, MINUTE } from '../../time/time.ts';

/** Above the level at which each request is logged, since their addresses and paths say who was where. */
export const LOGGING: Pick<FastifyServerOptions, 'logger'> = {
  logger: {
    level: 'warn',
    stream: process.stderr,
    base: null,
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
    formatters: { level: (level) => ({ level }) },
    serializers: { req: ({ method }) => ({ method }) },
  },
};

/** A problem's message is for the person who caused it, and may quote what they typed. */
function stackOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const lines = error.stack?.split('\n') ?? [];
  return (error instanceof Problem ? lines.filter((line) => /^\s+at /.test(line)) : lines).join('\n');
}

const loggedAt = new Map<string, number>();

/** Each kind once a minute at most, so that nobody can fill the disk by being refused. `route` may be a job's name. */
export function logFault(log: FastifyBaseLogger, route: string, code: string, error: unknown): void {
  if (!hasPassed(MINUTE, loggedAt.get(`${route} ${code}`), performance.now())) return;
  loggedAt.set(`${route} ${code}`, performance.now());
  log[error instanceof Problem ? 'warn' : 'error']({ route, code, stack: stackOf(error) });
}
