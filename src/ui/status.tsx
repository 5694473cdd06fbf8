import type { VNode } from 'preact';
import { Gap } from '../events/event.ts';
import { monitoring } from '../events/status.ts';
import { eventText } from '../messages/events.ts';
import { statusText } from '../messages/status.ts';
import { verdictText } from '../messages/verdict.ts';
import { confidenceWords, verdictReasons } from '../wording/verdict.ts';
import { LimitationsLink } from './brand.tsx';
import { TimeOfDay, useNow } from './clock.tsx';
import { useViewpoint } from './viewpoint.ts';

export function MonitoringLine(): VNode {
  const { status } = useViewpoint();
  const state = monitoring(status, useNow());
  return (
    <p class={state === 'on' ? 'lamp lit' : 'lamp'}>
      {statusText.monitoring[state]()}
      {state === 'paused' && status.pausedUntil && (
        <>
          {' '}
          until <TimeOfDay at={status.pausedUntil} />
        </>
      )}
    </p>
  );
}

export function VpnStatus(): VNode | null {
  const { verdict, left } = useViewpoint().status;
  if (left) return null;
  return (
    <div class={`verdict ${verdict.status}`} role="status">
      <strong>{verdictText.status[verdict.status]()}</strong>
      <p>
        {verdictReasons(verdict)} {verdict.status !== 'unknown' && confidenceWords(verdict)}
      </p>
      {verdict.vpnDetected && <p>{verdictText.context()}</p>}
      <LimitationsLink />
    </div>
  );
}

export function Coverage(): VNode {
  const { gaps, usedUp } = useViewpoint().status;
  const open = gaps.flatMap((gap) => Gap.safeParse(gap).data ?? []).map((gap) => eventText.gap[gap].open());
  return (
    <>
      {[...(usedUp ? [eventText.usedUp[usedUp.limit]()] : []), ...open].map((words) => (
        <p key={words} class="aside">
          {words}.
        </p>
      ))}
      <p class="muted">{statusText.alwaysUncovered()}</p>
    </>
  );
}
