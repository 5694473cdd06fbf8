import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type CodeRequest, type Family, PairingCode } from '../../protocol/dashboard.ts';
import { NAME_LENGTH } from '../../schema/fields.ts';
import { TimeOfDay, useNow } from '../../ui/clock.tsx';
import { Button, Form } from '../../ui/controls.tsx';
import { Field } from '../../ui/fields.tsx';
import { LastScreenshot } from '../../ui/screenshot.tsx';
import { send } from '../api.ts';
import { Checklist } from '../checklist.tsx';
import { DeviceStatus } from '../device-status.tsx';
import { ExtensionSteps } from '../install-steps.tsx';
import { ParentsAccess } from '../parents-access.tsx';
import { Link } from '../router.tsx';

type Issue = (request: CodeRequest) => Promise<void>;

function WhichChild({ family, issue }: { family: Family; issue: Issue }): VNode {
  return (
    <section class="card stack">
      <h2>Whose is it?</h2>
      {family.children.length > 0 && (
        <div class="row">
          {family.children.map(({ id, name }) => (
            <Button key={id} onPress={() => issue({ childId: id })}>
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
      <Form submit="Get a pairing code" onSubmit={(value) => issue({ childName: value('name') })}>
        <Field
          label="Child’s name"
          hint={family.children.length ? 'For a child who isn’t here yet.' : undefined}
          name="name"
          maxLength={NAME_LENGTH}
          autocomplete="off"
          required
        />
      </Form>
    </section>
  );
}

function Pairing({ address, code, issue }: { address: string; code: PairingCode; issue: Issue }): VNode {
  const expired = useNow() >= code.expiresAt;
  return (
    <>
      <section class="card stack">
        <h2>1. Install the extension</h2>
        <p>
          On your child’s computer, open <code>{address}/install</code>. It shows these steps too.
        </p>
        <ExtensionSteps />
      </section>
      <section class="card stack">
        <h2>2. Let your child enter these, read and decide</h2>
        <p>
          Hub address <code class="copy">{address}</code>
        </p>
        {!expired && (
          <p>
            Pairing code <code class="copy">{code.code}</code>
          </p>
        )}
        <div class="row">
          <span class="muted">
            {expired ? (
              'The code has expired.'
            ) : (
              <>
                The code works once, until <TimeOfDay at={code.expiresAt} />.
              </>
            )}
          </span>
          <Button onPress={() => issue({ childId: code.childId })}>Get a new code</Button>
        </div>
      </section>
    </>
  );
}

export function AddDevice({ family }: { family: Family }): VNode {
  const [code, setCode] = useState<PairingCode>();
  const issue: Issue = async (request) => setCode(PairingCode.parse(await send('POST', 'pairing-codes', request)));
  const device = family.children.flatMap(({ devices }) => devices).find(({ codeId }) => codeId === code?.id);
  return (
    <>
      <h1>Add a device</h1>
      {!code && <WhichChild family={family} issue={issue} />}
      {code && !device?.status && <Pairing address={family.address} code={code} issue={issue} />}
      {device && (
        <ParentsAccess device={device}>
          <section class="card stack">
            <div class="row spread">
              <h2>
                <bdi>{device.name}</bdi>
              </h2>
              <Link to={`/devices/${device.id}`} kind="button primary">
                Open the record
              </Link>
            </div>
            <DeviceStatus device={device} />
            <LastScreenshot />
          </section>
        </ParentsAccess>
      )}
      {code && (
        <section class="card stack" aria-live="polite">
          <h2>Set-up</h2>
          <Checklist family={family} device={device} />
          <p class="muted">
            Alerts wait until the device can reach this hub while it is awake. Turn off sleep on the hub’s computer, let
            Porchlight through its firewall, and give it a fixed address in your router’s settings.
          </p>
        </section>
      )}
    </>
  );
}
