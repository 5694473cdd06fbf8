import { sendLast } from '../../device/outbox.ts';
import type { Upload } from '../../protocol/sync.ts';
import { LEAST_BATCH_BYTES, NEARLY_TOO_LONG, nextBatchBytes, sizeOf, slowAfter } from '../../sync/pace.ts';
import { update } from '../store.ts';
import type { Outcome } from './exchange.ts';

let planned = LEAST_BATCH_BYTES;

/** Starts small, and follows the speed of the link. */
export const batchBytes = (): number => planned;

const noteSlowness = (slowLink: boolean): Promise<unknown> =>
  update((state) =>
    state.pairing && slowLink !== Boolean(state.slowLink) ? { state: { ...state, slowLink } } : undefined,
  );

/** Times an exchange of `entries`. If it failed because they were too much for the link, another try may do better. */
export async function paced(entries: Upload[], exchanging: Promise<Outcome>): Promise<Outcome | 'too_much'> {
  const bytes = entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
  const hasImages = entries.some(({ image }) => image);
  const began = performance.now();
  const telling = hasImages ? setTimeout(() => noteSlowness(true).catch(() => {}), slowAfter(bytes)) : undefined;
  const outcome = await exchanging.finally(() => clearTimeout(telling));
  const took = performance.now() - began;
  const wasSlow = took >= slowAfter(bytes);

  if ('reply' in outcome) {
    planned = nextBatchBytes(planned, bytes, took);
    if (hasImages && !wasSlow) await noteSlowness(false);
    return outcome;
  }
  planned = LEAST_BATCH_BYTES;
  if (entries.length > 1 && bytes > LEAST_BATCH_BYTES && wasSlow) return 'too_much';
  const [first] = entries;
  if (first?.image && took >= NEARLY_TOO_LONG) {
    await update((state) => state.ledger && { state, writes: [sendLast(first.event.id, state.ledger.seq)] });
  }
  return outcome;
}
