import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changesBetween, isEmpty } from '../../agreement/changes.ts';
import { PRESETS, type Preset } from '../../agreement/presets.ts';
import { Detail, type Terms } from '../../agreement/terms.ts';
import { agreementText as text } from '../../messages/agreement.ts';
import { termText } from '../../messages/terms.ts';
import { Choice, Field, Folded } from '../fields.tsx';
import { Sample } from './sample.tsx';

/** The presets, and the fields that they set. */
export function ScreenshotFields({ terms }: { terms: Terms }): VNode {
  const [draft, setDraft] = useState(terms);
  const [minutes, setMinutes] = useState(String(terms.intervalMinutes));
  const set = (changes: Partial<Terms>): void => setDraft({ ...draft, ...changes });
  function choose(preset: Preset): void {
    set(PRESETS[preset]);
    setMinutes(String(PRESETS[preset].intervalMinutes));
  }
  return (
    <>
      <fieldset class="presets">
        <legend>{text.presets()}</legend>
        {(Object.keys(PRESETS) as Preset[]).map((preset) => (
          <div key={preset}>
            <button
              type="button"
              aria-pressed={isEmpty(changesBetween({ ...draft, intervalMinutes: Number(minutes) }, PRESETS[preset]))}
              onClick={() => choose(preset)}
            >
              {text.preset[preset].name()}
            </button>
            <small>{text.preset[preset].about()}</small>
          </div>
        ))}
      </fieldset>
      <Sample {...draft} />
      <Folded title={text.section.screenshots()}>
        <Field
          label={text.minutes()}
          hint={text.minutesHint()}
          name="intervalMinutes"
          type="number"
          min={1}
          max={30}
          value={minutes}
          onInput={({ currentTarget }) => setMinutes(currentTarget.value)}
          required
        />
        <fieldset>
          <legend>{text.detail()}</legend>
          <Choice
            label={text.sitesOnly()}
            type="radio"
            name="detail"
            value="none"
            checked={!draft.pictures}
            onInput={() => set({ pictures: false })}
          />
          {Detail.options.map((detail) => (
            <Choice
              key={detail}
              label={termText.detail[detail]()}
              type="radio"
              name="detail"
              value={detail}
              checked={draft.pictures && draft.detail === detail}
              onInput={() => set({ pictures: true, detail })}
            />
          ))}
        </fieldset>
        <Choice label={text.video()} type="checkbox" name="video" defaultChecked={terms.video} />
      </Folded>
    </>
  );
}
