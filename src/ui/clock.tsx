import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { spanWords } from '../messages/format.ts';
import { MINUTE, SECOND } from '../time/time.ts';

/** The time, in a component that is drawn again as it passes. */
export function useNow(): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Date.now()), 15 * SECOND);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

const TIME_OF_DAY = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

export function TimeOfDay({ at }: { at: number }): VNode {
  return <time dateTime={new Date(at).toISOString()}>{TIME_OF_DAY.format(at)}</time>;
}

export function Ago({ at }: { at: number }): VNode {
  const age = useNow() - at;
  return (
    <time dateTime={new Date(at).toISOString()} title={new Date(at).toLocaleString()}>
      {age < MINUTE ? 'just now' : `${spanWords(age)} ago`}
    </time>
  );
}
