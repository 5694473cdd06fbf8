import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hubOfInstallPage, onReturnToPage } from '../device/install-page.ts';
import type { DeviceState } from '../device/state.ts';
import { ask } from '../device/worker-client.ts';
import { childText } from '../messages/child.ts';
import { installText } from '../messages/install.ts';
import { Confirmation, Form } from '../ui/controls.tsx';
import { AS_TYPED, Field } from '../ui/fields.tsx';
import { SharedBrowser } from '../ui/shared-browser.tsx';
import { useLive } from '../ui/use-loaded.ts';

export function Connect({ unpairedBy }: Pick<DeviceState, 'unpairedBy'>): VNode {
  const text = installText.connect;
  const { value: found } = useLive(hubOfInstallPage, onReturnToPage);
  const [typed, setTyped] = useState<string>();
  return (
    <section class="card stack">
      <h2>{text.title()}</h2>
      {unpairedBy && <Confirmation>{childText.unpairedBy[unpairedBy]()}</Confirmation>}
      <SharedBrowser />
      <p>{text.intro()}</p>
      <Form
        submit={text.submit()}
        onSubmit={(value) => ask({ type: 'connect', address: value('address'), code: value('code') })}
      >
        <Field
          label={text.address()}
          hint={found && typed === undefined ? text.filledIn() : undefined}
          name="address"
          inputMode="url"
          value={typed ?? found ?? ''}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          required
          {...AS_TYPED}
        />
        <Field label={text.code()} name="code" required {...AS_TYPED} />
      </Form>
    </section>
  );
}
