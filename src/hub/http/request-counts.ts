import type { FastifyRateLimitStore } from '@fastify/rate-limit';

const MOST_KEYS = 5000;

type Report = Parameters<FastifyRateLimitStore['incr']>[1];

/** The plugin's own store goes by the wall clock, so a clock put back a year would shut people out for a year. */
export class RequestCounts implements FastifyRateLimitStore {
  /** Least recently used first. */
  readonly #windows = new Map<string, { current: number; endsAt: number }>();

  #add(count: number, key: string, report: Report, timeWindow: number): void {
    const now = performance.now();
    const open = this.#windows.get(key);
    const window = open && open.endsAt > now ? open : { current: 0, endsAt: now + timeWindow };
    window.current = Math.max(0, window.current + count);
    this.#windows.delete(key);
    this.#windows.set(key, window);
    const [oldest = ''] = this.#windows.keys();
    if (this.#windows.size > MOST_KEYS) this.#windows.delete(oldest);
    report(null, { current: window.current, ttl: Math.round(window.endsAt - now) });
  }

  incr(key: string, report: Report, timeWindow: number): void {
    this.#add(1, key, report, timeWindow);
  }

  decr(key: string, report: Report, timeWindow: number): void {
    this.#add(-1, key, report, timeWindow);
  }

  child(): RequestCounts {
    return new RequestCounts();
  }
}
