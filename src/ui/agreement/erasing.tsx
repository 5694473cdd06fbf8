import type { VNode } from 'preact';
import { agreementText as text } from '../../messages/agreement.ts';
import { dateWords } from '../../messages/format.ts';
import { DAY } from '../../time/time.ts';
import { Choice } from '../fields.tsx';
import { useLoaded } from '../use-loaded.ts';
import type { Viewpoint } from '../viewpoint.ts';

export interface Erasing {
  days: number;
  timeZone: string;
  query: Viewpoint['query'];
}

export async function whatWouldGo({ days, timeZone, query }: Erasing): Promise<{ entries: number; words: string }> {
  const cutoff = Date.now() - days * DAY;
  const events = await query({ to: cutoff });
  const entries = events.length;
  const screenshots = events.filter(({ type }) => type === 'screenshot').length;
  const date = dateWords(cutoff, timeZone);
  return { entries, words: entries ? text.erases({ days, entries, screenshots, date }) : text.erasesNothing() };
}

/** Says how much of the record goes if fewer days are kept. In a form, it has to be ticked. */
export function ErasingWarning({ inForm, ...erasing }: Erasing & { inForm?: boolean }): VNode | null {
  const { value } = useLoaded(() => whatWouldGo(erasing), [erasing.days]);
  if (!value) return null;
  return (
    <div class="aside stack" role="status">
      <p>{value.words}</p>
      {inForm && value.entries > 0 && <Choice label={text.acceptErasing()} type="checkbox" name="erase" />}
    </div>
  );
}
