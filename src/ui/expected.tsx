import type { VNode } from 'preact';
import { NAME_LENGTH } from '../schema/fields.ts';
import { Button, FoldedForm } from './controls.tsx';
import { Field } from './fields.tsx';
import { useViewpoint } from './viewpoint.ts';

/** The request names a notice. Only the device knows which network that was. */
export function MarkExpected({ notice, kind }: { notice: string; kind?: 'link' }): VNode {
  const { act } = useViewpoint();
  return (
    <FoldedForm
      label="VPN expected here"
      kind={kind}
      submit="Mark this network"
      onSubmit={(value) => act({ type: 'network_marked', notice, label: value('label') })}
    >
      <Field
        label="A label for this network"
        hint="Neither of you will be alerted there. The record goes on."
        name="label"
        maxLength={NAME_LENGTH}
        placeholder="School"
        required
      />
    </FoldedForm>
  );
}

export function ExpectedNetworks(): VNode | null {
  const { side, status, act } = useViewpoint();
  if (status.expected.length === 0) return null;
  return (
    <section class="card stack">
      <h2>Networks where a VPN is expected</h2>
      <ul class="plain">
        {status.expected.map(({ notice, label }) => (
          <li key={notice} class="row spread">
            <bdi>{label}</bdi>
            {side === 'parent' && (
              <Button onPress={() => act({ type: 'network_unmarked', notice })}>Remove the mark</Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
