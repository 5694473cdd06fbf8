import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { installText } from '../messages/install.ts';
import { Choice } from './fields.tsx';

/** The answer only chooses the advice, and is kept nowhere. */
export function SharedBrowser(): VNode {
  const [shared, setShared] = useState(false);
  const name = useId();
  const text = installText.sharing;
  return (
    <fieldset class="stack">
      <legend>{text.question()}</legend>
      <div class="row">
        <Choice type="radio" name={name} label={text.alone()} onChange={() => setShared(false)} />
        <Choice type="radio" name={name} label={text.shared()} onChange={() => setShared(true)} />
      </div>
      <div class="stack" aria-live="polite">
        {shared && <p>{text.why()}</p>}
        {shared && <p>{text.how()}</p>}
      </div>
    </fieldset>
  );
}
