import type { ComponentChildren, InputHTMLAttributes, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { controlText } from '../messages/controls.ts';

/** For an address, a code or a name that the browser shouldn't correct or fill in. */
export const AS_TYPED = { autocomplete: 'off', autocapitalize: 'none', spellcheck: false } as const;

interface LabelledProps {
  label: string;
  hint?: string;
  children(attributes: { id: string; 'aria-describedby'?: string }): VNode;
}

export function Labelled({ label, hint, children }: LabelledProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Field({
  label,
  hint,
  ...input
}: Omit<LabelledProps, 'children'> & InputHTMLAttributes<HTMLInputElement>): VNode {
  return (
    <Labelled label={label} hint={hint}>
      {(attributes) => <input {...attributes} {...input} />}
    </Labelled>
  );
}

export function Choice({ label, ...input }: { label: string } & InputHTMLAttributes<HTMLInputElement>): VNode {
  return (
    <label class="choice">
      <input {...input} /> {label}
    </label>
  );
}

export function Folded({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <details class="folded">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function TimeZoneField({ value, hint }: { value: string; hint?: string }): VNode {
  const zones = new Set([value, ...Intl.supportedValuesOf('timeZone')]);
  return (
    <Labelled label={controlText.timeZone()} hint={hint}>
      {(attributes) => (
        <select {...attributes} name="timeZone">
          {[...zones].map((zone) => (
            <option key={zone}>{zone}</option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
