import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../protocol/problem.ts';
import { SECOND } from '../time/time.ts';

const RETRY = 3 * SECOND;

export interface Loaded<Value> {
  value?: Value;
  error?: string;
}

/** Loads again when an input changes. The last value stays up meanwhile, and a late answer never replaces a newer one. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
  { retries = false } = {},
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!retries || !loaded.error) return undefined;
    const timer = setTimeout(() => setTries(tries + 1), RETRY);
    return () => clearTimeout(timer);
  }, [loaded]);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded(({ value }) => ({ value, error: messageOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, tries]);
  return loaded;
}

/** Loads again each time that `subscribe` calls back. `revision` counts those times. */
export function useLive<Value>(
  load: () => Promise<Value>,
  subscribe: (listener: () => void) => () => void,
): Loaded<Value> & { revision: number } {
  const [revision, setRevision] = useState(0);
  useEffect(() => subscribe(() => setRevision((last) => last + 1)), [subscribe]);
  return { ...useLoaded(load, [revision]), revision };
}
