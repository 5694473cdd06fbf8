import type { VNode } from 'preact';
import { connectionText as text } from '../messages/connection.ts';
import type { Trouble } from '../sync/state.ts';
import { Ago } from './clock.tsx';

export interface HubContactProps {
  reachedAt?: number;
  trouble?: Trouble;
  viaCompanion?: boolean;
  imagesWaiting?: number;
}

/** How the child's device is getting on with the hub. */
export function HubContact({ reachedAt, trouble, viaCompanion }: HubContactProps): VNode {
  const notes = trouble ? [text.trouble[trouble](), text.recordWaits()] : viaCompanion ? [text.viaCompanion()] : [];
  return (
    <>
      <p class="muted">{text.lastReached.rich({ when: reachedAt ? <Ago at={reachedAt} /> : text.notYet() })}</p>
      {notes.length > 0 && <p class="aside">{notes.join(' ')}</p>}
    </>
  );
}
