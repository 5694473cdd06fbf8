import type { CreateRateLimitOptions, RateLimitPluginOptions } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { hubText } from '../../messages/hub.ts';
import { timeText } from '../../messages/time.ts';
import { Problem } from '../../protocol/problem.ts';
import { isDeeperThan } from '../../schema/depth.ts';
import { MINUTE, SECOND } from '../../time/time.ts';
import { RequestCounts } from './request-counts.ts';

/** A stranger's body is kept small, because even parsing one takes time. */
export const BODY_BYTES = { anyone: 4000, parent: 128_000 };

const JSON_DEPTH = 8;

export function requireShallowBody({ body }: FastifyRequest): void {
  if (!isDeeperThan(JSON_DEPTH, body)) return;
  throw new Problem('too_deep', hubText.tooDeep({ levels: JSON_DEPTH }));
}

function tooMany(wait: number): Problem {
  const span =
    wait > 2 * MINUTE
      ? timeText.minutes({ count: Math.ceil(wait / MINUTE) })
      : timeText.seconds({ count: Math.ceil(wait / SECOND) });
  return new Problem('too_many', hubText.tooMany({ span }));
}

/** Requests from one address, to routes that set no limit of their own. */
export const GENERAL_LIMIT: RateLimitPluginOptions = {
  store: RequestCounts,
  max: 3000,
  timeWindow: MINUTE,
  errorResponseBuilder: (_request, { ttl }) => tooMany(ttl),
};

export const perMinute = (max: number): RouteShorthandOptions => ({
  config: { rateLimit: { max, timeWindow: MINUTE } },
});

type Attempt = <Result>(reply: FastifyReply, work: () => Promise<Result>) => Promise<Result>;

/** Limits attempts that fail. Each is counted before it starts, so that a burst can't slip through, and forgiven if it works. */
export function failureLimits(app: FastifyInstance, limits: CreateRateLimitOptions[]): Attempt {
  const counters = limits.map((limit) => app.createRateLimit(limit));
  return async (reply, work) => {
    for (const count of counters) {
      const tries = await count(reply.request);
      if (tries.isAllowed || !tries.isExceeded) continue;
      reply.header('retry-after', tries.ttlInSeconds);
      throw tooMany(tries.ttl);
    }
    const result = await work();
    for (const count of counters) await count(reply.request, { refund: true });
    return result;
  };
}
