import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EventOf } from '../../events/event.ts';
import { describe } from '../../wording/events.ts';
import { TimeOfDay } from '../clock.tsx';
import { Dialog } from '../dialog.tsx';
import { Picture } from '../screenshot.tsx';

/** Each image served is a look that the child is told of, so only a few load until more are asked for. */
const AT_A_TIME = 12;

interface StripProps {
  /** Newest first. */
  screenshots: EventOf<'screenshot'>[];
}

function LargeView({ screenshots, id, show }: StripProps & { id: string; show(id?: string): void }): VNode | null {
  const index = screenshots.findIndex((event) => event.id === id);
  const event = screenshots[index];
  if (!event) return null;
  const step = (label: string, to?: { id: string }): VNode => (
    <button type="button" aria-disabled={!to} onClick={() => to && show(to.id)}>
      {label}
    </button>
  );
  return (
    <Dialog title={describe(event).message} onClose={() => show()} wide>
      <Picture key={id} event={event} />
      <p>
        <TimeOfDay at={event.at} />{' '}
        {event.title && (
          <>
            · <bdi>{event.title}</bdi>
          </>
        )}
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={() => show()}>
          Close
        </button>
        {step('Earlier', screenshots[index + 1])}
        {step('Later', screenshots[index - 1])}
      </div>
    </Dialog>
  );
}

export function Strip({ screenshots }: StripProps): VNode {
  const [shown, setShown] = useState(AT_A_TIME);
  const [large, setLarge] = useState<string>();
  return (
    <>
      <ul class="strip" aria-label="Screenshots">
        {screenshots.slice(0, shown).map((event) => (
          <li key={event.id}>
            <button type="button" onClick={() => setLarge(event.id)}>
              <Picture event={event} />
              <TimeOfDay at={event.at} />
              <small>{event.site}</small>
            </button>
          </li>
        ))}
        {screenshots.length > shown && (
          <li>
            <button type="button" class="more" onClick={() => setShown(shown + 2 * AT_A_TIME)}>
              {screenshots.length - shown} earlier
            </button>
          </li>
        )}
      </ul>
      {large && <LargeView screenshots={screenshots} id={large} show={setLarge} />}
    </>
  );
}
