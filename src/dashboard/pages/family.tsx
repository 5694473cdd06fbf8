import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameList } from '../../messages/format.ts';
import { type ChildView, type Family, Invitation } from '../../protocol/dashboard.ts';
import { Button, Form } from '../../ui/controls.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { TimeZoneField } from '../../ui/fields.tsx';
import { send, sessionChanged } from '../api.ts';
import { go } from '../router.tsx';

function Parents({ parents }: Pick<Family, 'parents'>): VNode {
  const [invitation, setInvitation] = useState<Invitation>();
  return (
    <section class="card stack">
      <h2>Parents</h2>
      <p>
        {nameList(parents.map(({ name }) => name))}. All parents are equal, and a new one can look only after each child
        says yes.
      </p>
      {invitation && (
        <p>
          Give them this link. It works once, for a week. <code class="copy link">{invitation.link}</code>
        </p>
      )}
      <div class="row">
        <Button onPress={async () => setInvitation(Invitation.parse(await send('POST', 'invitations')))}>
          Invite a parent
        </Button>
      </div>
    </section>
  );
}

function Child({ id, name, devices }: ChildView): VNode {
  return (
    <li class="row spread">
      <strong>
        <bdi>{name}</bdi>
      </strong>
      <div class="row">
        {devices.some(({ status }) => status) && (
          <a class="button" href={`/api/children/${id}/export`} download>
            Export the record
          </a>
        )}
        <Confirm
          label="Delete"
          question={`Delete everything about ${name}?`}
          confirm="Delete everything"
          onConfirm={() => send('DELETE', `children/${id}`)}
        >
          Their record and screenshots go from the hub now, and from each device when it next reaches the hub. Backups
          and exports that you have made aren’t touched. This can’t be undone.
        </Confirm>
      </div>
    </li>
  );
}

async function signOut(): Promise<void> {
  await send('DELETE', 'session');
  go('/');
  sessionChanged();
}

export function FamilySettings({ family }: { family: Family }): VNode {
  return (
    <>
      <h1>Family settings</h1>
      <Parents parents={family.parents} />
      <section class="card stack">
        <h2>Children</h2>
        <ul class="plain">
          {family.children.map((child) => (
            <Child key={child.id} {...child} />
          ))}
        </ul>
        <p class="muted">
          {family.children.length
            ? 'A child sees when you export their record.'
            : 'A child appears here when you add a device.'}
        </p>
      </section>
      <section class="card stack">
        <h2>The hub</h2>
        <p>
          Its address is <code>{family.address}</code>. If that changes, your child can enter the new one in their
          journal, under “This device”.
        </p>
        <Form
          submit="Save"
          done="Saved."
          onSubmit={(value) => send('PATCH', 'family', { timeZone: value('timeZone') })}
        >
          <TimeZoneField
            key={family.timeZone}
            value={family.timeZone}
            hint="For times in alerts, the weekly digest and new agreements."
          />
        </Form>
      </section>
      <div class="row">
        <Button onPress={signOut}>Sign out</Button>
      </div>
    </>
  );
}
