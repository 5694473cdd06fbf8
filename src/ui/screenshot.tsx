import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type EventOf, readEvent } from '../events/event.ts';
import { describe } from '../wording/events.ts';
import { Ago } from './clock.tsx';
import { TakeBack } from './take-back.tsx';
import { useLoaded } from './use-loaded.ts';
import { useViewpoint } from './viewpoint.ts';

export function Picture({ event }: { event: EventOf<'screenshot'> }): VNode {
  const { imageUrl } = useViewpoint();
  const [broken, setBroken] = useState(false);
  const { value } = useLoaded(async () => ({ url: await imageUrl(event.id) }), [event.id]);
  useEffect(() => () => URL.revokeObjectURL(value?.url ?? ''), [value]);

  if (!value) return <span class="picture" />;
  if (!value.url || broken) return <span class="picture muted">The image wasn’t kept</span>;
  return <img class="picture" src={value.url} alt={describe(event).message} onError={() => setBroken(true)} />;
}

export function LastScreenshot(): VNode | null {
  const { query, revision } = useViewpoint();
  const { value } = useLoaded(() => query({ types: ['screenshot'], latestOnly: true }), [revision]);
  if (!value) return null;
  const [event] = value.map(readEvent);
  if (event?.type !== 'screenshot')
    return <p class="muted">No screenshot yet. The first comes soon after a web page is in use.</p>;
  return (
    <figure class="latest">
      <Picture key={event.id} event={event} />
      <figcaption>
        <strong>Last screenshot</strong>
        <span>{event.site}</span>
        <Ago at={event.at} />
        <div class="row small">
          <TakeBack key={event.id} event={event} />
        </div>
      </figcaption>
    </figure>
  );
}
