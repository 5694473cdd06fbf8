import type { VNode } from 'preact';
import { ask } from '../device/worker-client.ts';
import { Form } from '../ui/controls.tsx';
import { Field } from '../ui/fields.tsx';

export const AS_TYPED = { autocomplete: 'off', spellcheck: false, required: true } as const;

export function Connect(): VNode {
  return (
    <section class="card stack">
      <h2>Connect to your family’s hub</h2>
      <p>
        A parent’s dashboard shows both of these. Next you’ll read what would be shared. Nothing is captured or checked
        unless you agree.
      </p>
      <Form
        submit="Connect"
        onSubmit={(value) => ask({ type: 'connect', address: value('address'), code: value('code') })}
      >
        <Field label="Hub address" name="address" inputMode="url" {...AS_TYPED} />
        <Field label="Pairing code" name="code" {...AS_TYPED} />
      </Form>
    </section>
  );
}
