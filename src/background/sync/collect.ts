import pLimit from 'p-limit';
import { readState } from '../../device/database.ts';
import { isPaired } from '../../device/state.ts';
import { assemble, MOST_PARTS, openPart, type Part, topicsOf } from '../../protocol/letters.ts';
import {
  messagesIn,
  type NtfyMessage,
  type NtfyTrouble,
  readRequest,
  type Topic,
  troubleIn,
} from '../../protocol/ntfy.ts';
import { deriveKeys, unpack } from '../../protocol/seal.ts';
import { SyncReply } from '../../protocol/sync.ts';
import { afterPolling, serverOf } from '../../sync/mailbox.ts';
import { SECOND } from '../../time/time.ts';
import { updateMailbox } from './mailbox-store.ts';
import { takeReply } from './replies.ts';

const TIMEOUT = 8 * SECOND;
/** The next poll goes on from there. */
const MOST_MESSAGES = 300;

async function poll(address: Topic, since?: string): Promise<{ messages: NtfyMessage[]; trouble?: NtfyTrouble }> {
  const messages: NtfyMessage[] = [];
  try {
    const response = await fetch(...readRequest(address, { since }, AbortSignal.timeout(TIMEOUT)));
    for await (const message of messagesIn(response)) if (messages.push(message) === MOST_MESSAGES) break;
    return { messages, trouble: troubleIn(response) };
  } catch {
    return { messages, trouble: 'blocked' };
  }
}

const oneAtATime = pLimit(1);

/** Reads the hub's replies from the mailbox. */
export function collectReplies(): Promise<void> {
  return oneAtATime(async () => {
    const state = await readState();
    const server = state.ledger && serverOf(state.ledger);
    if (!isPaired(state) || !server) return;
    const [topics, keys] = [await topicsOf(state.pairing.secret), await deriveKeys(state.pairing.secret)];
    let cursor = state.mailbox?.cursor;
    const { messages, trouble } = await poll({ server, topic: topics.toDevice }, cursor);

    const parts: Part[] = [];
    for (const [place, { id, message }] of messages.entries()) {
      const part = await openPart(message, keys.toDevice);
      const packed = part && assemble(parts, part);
      const reply = packed && SyncReply.safeParse(unpack(packed)).data;
      if (reply) await takeReply(reply);
      if (part) parts.push(part);
      // The rest of a letter may still be on its way, so the cursor stays before its first part for a while.
      if (packed || parts.length === 0 || place < messages.length - MOST_PARTS) cursor = id;
    }
    await updateMailbox((mailbox) => afterPolling(mailbox, cursor, trouble));
  });
}
