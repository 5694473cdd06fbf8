import type { VNode } from 'preact';
import { dashboardText as text } from '../messages/pages.ts';
import { weekText } from '../messages/week.ts';
import type { ChildView } from '../protocol/dashboard.ts';
import { dateAt, weekEnding } from '../summary/calendar.ts';
import { useNow } from '../ui/clock.tsx';
import { Glance } from '../ui/week/glance.tsx';
import { linkTo } from '../ui/week/place.ts';
import { Pending } from '../ui/week/record.tsx';
import { Unread } from '../ui/week/unread.tsx';
import { useSummary } from '../ui/week/use-summary.ts';
import { ParentsAccess, recordDevices, summaryAccess } from './parents-access.tsx';
import { Link } from './router.tsx';

/** What the child has said on any device, and has yet to be read or answered. */
export function ToTalkAbout({ child }: { child: ChildView }): VNode {
  return (
    <>
      {child.devices.map((device) => (
        <ParentsAccess key={device.id} device={device}>
          {device.status?.proposals.some(({ by }) => by.side === 'child') && (
            <p class="aside">
              <Link to={`/devices/${device.id}`}>{text.proposes.rich({ name: <bdi>{child.name}</bdi> })}</Link>
            </p>
          )}
          <Unread />
        </ParentsAccess>
      ))}
    </>
  );
}

function LastSevenDays({ child, path }: { child: ChildView; path: string }): VNode {
  const access = summaryAccess(child);
  const { value, error } = useSummary(access, weekEnding(dateAt(useNow(), access.timeZone), access.timeZone));
  return (
    <div class="card stack" aria-busy={!value && !error}>
      <h3 class="muted">{weekText.lastSeven()}</h3>
      {value ? <Glance summary={value} href={(place) => linkTo(path, place)} /> : <Pending error={error} />}
    </div>
  );
}

/** A child's week across their devices, once there is a record that this parent may read. */
export function ChildsWeek({ child }: { child: ChildView }): VNode | null {
  const [first, second] = recordDevices(child.devices, useNow());
  if (!first) return null;
  return <LastSevenDays child={child} path={second ? `/children/${child.id}` : `/devices/${first.id}`} />;
}
