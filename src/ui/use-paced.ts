import { useEffect, useRef, useState } from 'preact/hooks';
import { SECOND } from '../time/time.ts';

const LEAST_GAP = 2 * SECOND;

/** Follows a value that may change many times a second, at most once in `LEAST_GAP`. */
export function usePaced<Value>(value: Value): Value {
  const [paced, setPaced] = useState(value);
  const changedAt = useRef(-Infinity);
  useEffect(() => {
    if (value === paced) return undefined;
    const follow = (): void => {
      changedAt.current = performance.now();
      setPaced(value);
    };
    const timer = setTimeout(follow, Math.max(0, changedAt.current + LEAST_GAP - performance.now()));
    return () => clearTimeout(timer);
  }, [value, paced]);
  return paced;
}
