import { useRef } from 'preact/hooks';
import type { Summary } from '../../summary/schema.ts';
import type { Span } from '../../time/spans.ts';
import { MINUTE } from '../../time/time.ts';
import { useNow } from '../clock.tsx';
import { usePageShowing } from '../use-in-sight.ts';
import { type Loaded, useLoaded } from '../use-loaded.ts';
import { usePaced } from '../use-paced.ts';

/** One side's way to the summary of some devices. */
export interface SummaryAccess {
  timeZone: string;
  load(span: Span): Promise<Summary>;
  /** Changes whenever the summary may have. */
  revision: string;
  /** The child is told of each reading, so nothing is read while the page is out of sight. */
  isLook: boolean;
}

/** There is no value until this very span has loaded, so a week that fails to load never reads as an empty one. */
export function useSummary({ load, revision, isLook }: SummaryAccess, span: Span): Loaded<Summary> {
  const mayRead = usePageShowing() || !isLook;
  const minute = Math.floor(useNow() / MINUTE);
  const last = useRef<Summary | undefined>(undefined);
  const { value, error } = useLoaded(
    async () => (mayRead ? load(span) : last.current),
    [span.from, usePaced(revision), minute, mayRead],
    { retries: true },
  );
  last.current = value;
  return { value: value?.from === span.from ? value : undefined, error };
}
