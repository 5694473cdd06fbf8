import type { VNode } from 'preact';
import { connectionText as text } from '../messages/connection.ts';
import type { Mailbox } from '../sync/mailbox.ts';
import type { Trouble } from '../sync/state.ts';
import { Ago } from './clock.tsx';
import { useLoaded } from './use-loaded.ts';
import { useViewpoint } from './viewpoint.ts';

interface HubContactProps {
  reachedAt?: number;
  trouble?: Trouble;
  viaCompanion?: boolean;
  slowLink?: boolean;
  mailbox?: Mailbox;
}

function meanwhile(trouble: Trouble, hasMailbox: boolean, mailbox?: Mailbox): string[] {
  if (!hasMailbox || trouble === 'offline') return [text.recordWaits()];
  return mailbox?.trouble ? [text.mailbox[mailbox.trouble](), text.recordWaits()] : [text.viaMailbox()];
}

/** How the child's device is getting on with the hub. */
export function HubContact({ reachedAt, trouble, viaCompanion, slowLink, mailbox }: HubContactProps): VNode {
  const { status, revision, screenshotsWaiting } = useViewpoint();
  const { value: count } = useLoaded(async () => screenshotsWaiting?.(), [revision]);
  const notes = trouble
    ? [
        text.trouble[trouble](),
        ...meanwhile(trouble, status.terms.mailbox !== null, mailbox),
        ...(count ? [text.screenshotsWait({ count })] : []),
      ]
    : [
        ...(viaCompanion ? [text.viaCompanion()] : []),
        ...(slowLink && count ? [text.slow(), text.screenshotsWait({ count })] : []),
      ];
  return (
    <>
      <p class="muted">{text.lastReached.rich({ when: reachedAt ? <Ago at={reachedAt} /> : text.notYet() })}</p>
      {notes.length > 0 && <p class="aside">{notes.join(' ')}</p>}
    </>
  );
}
