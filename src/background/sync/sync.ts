import { SECOND } from '../../time/time.ts';
import { collectReplies } from './collect.ts';
import { pushIn, syncDirectly } from './direct.ts';
import { tellPhones } from './phones.ts';
import { postLetters } from './post.ts';

/** A network that has just changed drops the first request or two. After these, the minute tick goes on trying. */
const RETRIES = [SECOND, 2 * SECOND, 5 * SECOND];

/** A hub that can be reached answers sooner. Behind a kill switch a request hangs, and a notice shouldn't wait for that. */
const HEAD_START = 2 * SECOND;

/** For a hub that is listening to answer a letter. */
const TIME_TO_ANSWER = 3 * SECOND;

const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function withRetries(attempt: () => Promise<boolean>, first = attempt()): Promise<void> {
  if (await first) return;
  for (const wait of RETRIES) {
    await sleep(wait);
    if (await attempt()) return;
  }
}

/** Does nothing unless the agreement has a mailbox. Resolves to false if its server couldn't be reached. */
async function syncByMailbox(): Promise<boolean> {
  const reachedPhones = await tellPhones({ again: true });
  const outcome = await postLetters();
  if (outcome === 'blocked') return false;
  if (outcome === 'posted') await sleep(TIME_TO_ANSWER);
  await collectReplies();
  // What was collected may call for a receipt.
  if (outcome === 'posted' || outcome === 'nothing') await postLetters();
  return reachedPhones;
}

/** Sends the outbox up to a lane. Resolves to whether all of that reached the hub directly. */
export async function sync(lastLane: number): Promise<boolean> {
  await tellPhones();
  const reached = await syncDirectly(lastLane);
  if (!reached) await syncByMailbox();
  return reached;
}

/** For a notice or a change of status, which goes by whichever way works first. */
export async function syncAtOnce(): Promise<void> {
  await tellPhones();
  const direct = pushIn();
  if (await Promise.race([direct, sleep(HEAD_START)])) return;
  await Promise.all([withRetries(() => syncDirectly(), direct), withRetries(syncByMailbox)]);
}
