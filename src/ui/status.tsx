import type { VNode } from 'preact';
import { Gap } from '../events/event.ts';
import { MONITORING_WORDS, monitoring } from '../events/status.ts';
import { ALWAYS_UNCOVERED, GAP_WORDS, usedUpWords } from '../wording/events.ts';
import { confidenceWords, VERDICT_MESSAGES, VPN_CONTEXT, verdictReasons } from '../wording/verdict.ts';
import { LimitationsLink } from './brand.tsx';
import { TimeOfDay, useNow } from './clock.tsx';
import { useViewpoint } from './viewpoint.ts';

export function MonitoringLine(): VNode {
  const { status } = useViewpoint();
  const state = monitoring(status, useNow());
  return (
    <p class={state === 'on' ? 'lamp lit' : 'lamp'}>
      {MONITORING_WORDS[state]}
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
      <strong>{VERDICT_MESSAGES[verdict.status]}</strong>
      <p>
        {verdictReasons(verdict)} {verdict.status !== 'unknown' && confidenceWords(verdict)}
      </p>
      {verdict.vpnDetected && <p>{VPN_CONTEXT}</p>}
      <LimitationsLink />
    </div>
  );
}

export function Coverage(): VNode {
  const { gaps, usedUp } = useViewpoint().status;
  const open = gaps.flatMap((gap) => Gap.safeParse(gap).data ?? []).map((gap) => GAP_WORDS[gap].open);
  return (
    <>
      {[...(usedUp ? [usedUpWords(usedUp.limit)] : []), ...open].map((words) => (
        <p key={words} class="aside">
          {words}.
        </p>
      ))}
      <p class="muted">{ALWAYS_UNCOVERED}</p>
    </>
  );
}
