import type { VNode } from 'preact';
import { pairingText as text } from '../messages/pairing.ts';
import type { ChildView } from '../protocol/dashboard.ts';
import { NAME_LENGTH } from '../schema/fields.ts';
import { FoldedForm } from '../ui/controls.tsx';
import { Field } from '../ui/fields.tsx';
import { send } from './api.ts';

export function RenameChild({ child }: { child: ChildView }): VNode | null {
  if (child.devices.some(({ state }) => state === 'hidden')) return null;
  return (
    <FoldedForm
      label={text.correctName()}
      submit={text.saveName()}
      onSubmit={(value) => send('PATCH', `children/${child.id}`, { name: value('name') })}
    >
      <Field label={text.childName()} name="name" defaultValue={child.name} maxLength={NAME_LENGTH} required />
    </FoldedForm>
  );
}
