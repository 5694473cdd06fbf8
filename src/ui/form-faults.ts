import { fieldText } from '../messages/faults.ts';
import { dateWords } from '../messages/format.ts';
import { messageOf, Problem } from '../protocol/problem.ts';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const controlsOf = (form: HTMLFormElement): Control[] => [...form.querySelectorAll<Control>('input, select, textarea')];

const labelOf = (control: Control): string => control.labels?.[0]?.textContent?.trim() ?? control.ariaLabel ?? '';

function clear(control: Control): void {
  control.setCustomValidity('');
  control.removeAttribute('aria-invalid');
}

/** Shows the words at the control too, since the foot of a long form may be off the screen. */
function pointAt(control: Control, words: string): string {
  // What is folded away can't take the focus.
  control.closest('details')?.setAttribute('open', '');
  control.ariaInvalid = 'true';
  control.setCustomValidity(words);
  control.reportValidity();
  control.addEventListener('input', () => clear(control), { once: true });
  return words;
}

function advice(control: Control): string {
  const label = labelOf(control);
  const { badInput, tooShort, tooLong, rangeOverflow } = control.validity;
  if (!badInput && !control.value.trim()) return fieldText.fillIn({ label });
  if (!(control instanceof HTMLInputElement)) return fieldText.check({ label });
  const { type, min, max, minLength, maxLength } = control;
  if (tooShort) return fieldText.longer({ label, least: minLength });
  if (tooLong) return fieldText.shorter({ label, most: maxLength });
  if (type === 'number' && min && max) return fieldText.between({ label, least: Number(min), most: Number(max) });
  if (type === 'date' && rangeOverflow) return fieldText.notAfter({ label, date: dateWords(Date.parse(max), 'UTC') });
  return fieldText.check({ label });
}

/** In place of the browser's own words, which have no label and are in the browser's language. */
export function checkFields(form: HTMLFormElement): void {
  controlsOf(form).forEach(clear);
  const control = controlsOf(form).find((each) => !each.checkValidity());
  if (control) throw new Problem('bad_request', pointAt(control, advice(control)));
}

/** A refusal that names a field is for programs. People get the label of the control by that name, or of a form's only one. */
export function forPeople(error: unknown, form?: HTMLFormElement): string {
  const field = error instanceof Problem ? error.field : undefined;
  if (!field) return messageOf(error);
  const controls = form ? controlsOf(form) : [];
  const control = controls.length === 1 ? controls[0] : controls.find(({ name }) => name === field.name);
  if (!control) return fieldText.notOnThePage();
  const label = labelOf(control);
  return pointAt(
    control,
    control.value.trim() ? fieldText.refused({ label, fault: field.fault }) : fieldText.fillIn({ label }),
  );
}
