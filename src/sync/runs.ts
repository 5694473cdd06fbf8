import * as z from 'zod/mini';
import { type Runs, SyncRequest } from '../protocol/sync.ts';

// A copy of a browser profile has the same key and the same counter, but starts a worker of its own. So each request
// says which run of the worker used which counters, and two that give one counter to different runs are from twins.

const runAt = (runs: Runs, counter: number): string | undefined => runs.findLast(({ from }) => from <= counter)?.id;

export const History = z.pick(SyncRequest, { counter: true, runs: true });
type History = z.infer<typeof History>;

/** Requests that are lost, repeated, or overtaken all belong to one history, and so does a hub's older copy of it. */
export function haveForked(one: History, other: History): boolean {
  const counter = Math.min(one.counter, other.counter);
  const [ours, theirs] = [runAt(one.runs ?? [], counter), runAt(other.runs ?? [], counter)];
  return ours !== undefined && theirs !== undefined && ours !== theirs;
}

/** Runs that ended before the hub's last acknowledgement are of no more use to it. */
export function runsSince(runs: Runs, acknowledged: number): Runs {
  return runs.filter((_, place) => (runs[place + 1]?.from ?? Infinity) > acknowledged);
}
