import type { VNode } from 'preact';
import type { ChildView, DeviceView, Family } from '../../protocol/dashboard.ts';
import { Moment, NAME_LENGTH } from '../../schema/fields.ts';
import { Agreement } from '../../ui/agreement/agreement.tsx';
import { Proposals } from '../../ui/agreement/proposals.tsx';
import { Form } from '../../ui/controls.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { ExpectedNetworks } from '../../ui/expected.tsx';
import { Field } from '../../ui/fields.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { Timeline } from '../../ui/timeline/timeline.tsx';
import { send } from '../api.ts';
import { DeviceStatus } from '../device-status.tsx';
import { ParentsAccess } from '../parents-access.tsx';
import { Link } from '../router.tsx';

function Settings({ child, device }: { child: ChildView; device: DeviceView }): VNode {
  const path = `devices/${device.id}`;
  return (
    <section class="card stack">
      <h2>This device</h2>
      <Form submit="Rename" done="Renamed." onSubmit={(value) => send('PATCH', path, { name: value('name') })}>
        <Field label="Its name" name="name" defaultValue={device.name} maxLength={NAME_LENGTH} required />
      </Form>
      {device.state === 'paired' && (
        <div class="row">
          <Confirm
            label="Remove this device"
            question={`Stop monitoring ${device.name}?`}
            confirm="Remove"
            onConfirm={() => send('DELETE', path)}
          >
            It stops when it next reaches the hub, and {child.name} is told. The record stays until it expires.
          </Confirm>
        </div>
      )}
    </section>
  );
}

export function Device({ family, id, query }: { family: Family; id: string; query: URLSearchParams }): VNode {
  const child = family.children.find(({ devices }) => devices.some((device) => device.id === id));
  const device = child?.devices.find((each) => each.id === id);
  if (!child || !device?.status) {
    return (
      <>
        <h1>There is no record to show here</h1>
        <p>
          It may have been deleted, or the child hasn’t said yes yet. <Link to="/">Go to the home page</Link>.
        </p>
      </>
    );
  }
  const devices = child.devices.filter(({ status }) => status);
  const startAt = Moment.safeParse(Number(query.get('at'))).data || undefined;
  return (
    <ParentsAccess device={device}>
      <h1>
        <bdi>{child.name}</bdi>, <bdi>{device.name}</bdi>
      </h1>
      {devices.length > 1 && (
        <nav class="tabs" aria-label="Devices">
          {devices.map((each) => (
            <Link key={each.id} to={`/devices/${each.id}`}>
              <bdi>{each.name}</bdi>
            </Link>
          ))}
        </nav>
      )}
      <Proposals />
      <section class="card stack">
        <DeviceStatus device={device} />
      </section>
      <Tabs
        sections={{
          Record: (
            <>
              <p class="muted">
                <bdi>{child.name}</bdi> reads this same record, and sees when you look at screenshots.
              </p>
              <Timeline startAt={startAt} />
            </>
          ),
          Agreement: (
            <>
              <Agreement />
              <ExpectedNetworks />
            </>
          ),
          'This device': <Settings child={child} device={device} />,
        }}
      />
    </ParentsAccess>
  );
}
