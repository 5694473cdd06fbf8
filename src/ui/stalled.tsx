import type { VNode } from 'preact';
import { monitoring } from '../events/status.ts';
import { deviceText } from '../messages/device.ts';
import { hasPassed, MINUTE } from '../time/time.ts';
import { useNow } from './clock.tsx';
import { MonitoringLine } from './status.tsx';
import { useViewpoint } from './viewpoint.ts';

/** The lamp on the child's pages, which goes out if the worker has stored nothing for some ticks. */
export function DeviceLamp({ seenAt }: { seenAt?: number }): VNode {
  const [{ status }, now] = [useViewpoint(), useNow()];
  const shouldRun = ['on', 'paused'].includes(monitoring(status, now));
  if (!shouldRun || !seenAt || !hasPassed(3 * MINUTE, seenAt, now)) return <MonitoringLine />;
  return (
    <>
      <p class="lamp">{deviceText.stalled()}</p>
      <p class="aside">{deviceText.whyStalled()}</p>
    </>
  );
}
