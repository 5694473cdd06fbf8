import { withLine } from '../../protocol/log.ts';
import { afterPublishing, type Mailbox, type Publishing, UNUSED_MAILBOX } from '../../sync/mailbox.ts';
import { update } from '../store.ts';

/** Commits a change to what the device knows of its mailbox, and logs a new trouble. */
export async function updateMailbox(change: (mailbox: Mailbox, now: number) => Mailbox): Promise<void> {
  await update((state, now) => {
    if (!state.pairing) return undefined;
    const mailbox = change(state.mailbox ?? UNUSED_MAILBOX, now);
    const news = mailbox.trouble !== state.mailbox?.trouble && mailbox.trouble;
    return { state: { ...state, mailbox, ...(news && { log: withLine(state.log ?? [], 'mailbox', news, now) }) } };
  });
}

export const notePublishing = (publishing: Publishing): Promise<void> =>
  updateMailbox((mailbox, now) => afterPublishing(mailbox, publishing, now));
