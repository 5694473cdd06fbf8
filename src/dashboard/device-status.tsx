import type { VNode } from 'preact';
import { counted } from '../messages/format.ts';
import type { DeviceView } from '../protocol/dashboard.ts';
import { MINUTE } from '../time/time.ts';
import { Renewal } from '../ui/agreement/agreement.tsx';
import { useNow } from '../ui/clock.tsx';
import { Contact } from '../ui/contact.tsx';
import { MarkExpected } from '../ui/expected.tsx';
import { Quiet } from '../ui/quiet.tsx';
import { Coverage, MonitoringLine, VpnStatus } from '../ui/status.tsx';
import { useViewpoint } from '../ui/viewpoint.ts';

const STALE = 3 * MINUTE;

export function DeviceStatus({ device }: { device: DeviceView }): VNode {
  const { oftenQuiet, left } = useViewpoint().status;
  const stale = useNow() - (device.lastHeardAt ?? 0) > STALE;
  if (left) return <MonitoringLine />;
  return (
    <>
      {stale && (
        <p class="aside">
          This is how things stood when the device was last heard from. It may be asleep, off or away.
        </p>
      )}
      <MonitoringLine />
      <Renewal />
      <VpnStatus />
      <Quiet />
      {oftenQuiet && (
        <div class="aside row">
          Quiet has been used three times or more on one network. If a VPN is normal there, you can mark it for good.
          <MarkExpected notice={oftenQuiet} />
        </div>
      )}
      {device.waiting.length > 0 && (
        <p class="aside" role="status">
          {counted(device.waiting.length, 'request')} on the way. The device collects requests each minute that it can
          reach the hub.
        </p>
      )}
      <Contact label="Last heard from" at={device.lastHeardAt} />
      <Coverage />
    </>
  );
}
