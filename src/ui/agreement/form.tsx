import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Detail, type Hours, LONGEST_AGREEMENT } from '../../agreement/terms.ts';
import { Problem } from '../../protocol/problem.ts';
import { WEEKDAYS, wallClock } from '../../time/time.ts';
import { changeWords, DETAIL_WORDS, hourWords } from '../../wording/terms.ts';
import { Form, type FormValues } from '../controls.tsx';
import { Choice, Field, Labelled, TimeZoneField } from '../fields.tsx';
import { useViewpoint } from '../viewpoint.ts';
import { endDay, readTerms } from './read-form.ts';
import { Sample } from './sample.tsx';

const CLOCK = Array.from({ length: 25 }, (_, hour) => hour);

function HoursOfDay({ day, hours }: { day: string; hours?: Hours }): VNode {
  const [chosen, choose] = useState(hours);
  const select = (end: keyof Hours): VNode => (
    <select
      name={`${day}-${end}`}
      aria-label={`${day} ${end}`}
      value={chosen?.[end]}
      onInput={({ currentTarget }) => choose(chosen && { ...chosen, [end]: Number(currentTarget.value) })}
    >
      {CLOCK.map((hour) => (
        <option key={hour} value={hour}>
          {hourWords(hour)}
        </option>
      ))}
    </select>
  );
  return (
    <div class="hours-of-day">
      <span>{day}</span> {select('from')} to {select('to')}
    </div>
  );
}

export function TermsForm({ onDone }: { onDone(): void }): VNode {
  const { side, status, act } = useViewpoint();
  const [terms] = useState(status.terms);
  const [detail, setDetail] = useState(terms.detail);
  const { allowance } = terms;

  async function propose(value: FormValues): Promise<void> {
    const proposed = readTerms(value, terms);
    if (changeWords(terms, proposed).length === 0)
      throw new Problem('bad_request', 'Nothing is different yet. Change something, or cancel.');
    await act({ type: 'proposal', terms: proposed });
    onDone();
  }

  return (
    <Form
      submit="Send the proposal"
      onSubmit={propose}
      onCancel={onDone}
      onInput={(value) => setDetail(Detail.parse(value('detail')))}
    >
      <Field
        label="Minutes between screenshots"
        hint="On average, from 1 to 30."
        name="intervalMinutes"
        type="number"
        min={1}
        max={30}
        defaultValue={terms.intervalMinutes}
        required
      />
      <fieldset>
        <legend>Detail</legend>
        {Detail.options.map((option) => (
          <Choice
            key={option}
            label={DETAIL_WORDS[option]}
            type="radio"
            name="detail"
            value={option}
            defaultChecked={option === terms.detail}
          />
        ))}
        <Sample detail={detail} />
      </fieldset>
      <fieldset>
        <legend>Hours of the week</legend>
        {WEEKDAYS.map((day, weekday) => (
          <HoursOfDay key={day} day={day} hours={terms.hours[weekday]} />
        ))}
        <small>The same time twice makes a day free.</small>
      </fieldset>
      <TimeZoneField value={terms.timeZone} />
      <Labelled
        label="Private sites"
        hint="Names or links, with commas or on their own lines. Each covers its subdomains. Helplines are always private."
      >
        {(attributes) => (
          <textarea
            {...attributes}
            name="privateSites"
            rows={5}
            spellcheck={false}
            defaultValue={terms.privateSites.join(', ')}
          />
        )}
      </Labelled>
      <Field
        label="Days to keep the record"
        name="keepDays"
        type="number"
        min={1}
        max={365}
        defaultValue={terms.keepDays}
        required
      />
      <Field
        label="End date"
        hint="A year off at most. Monitoring then stops until you both renew."
        name="ends"
        type="date"
        max={wallClock(Date.now() + LONGEST_AGREEMENT, terms.timeZone).day}
        defaultValue={endDay(terms)}
        required
      />
      <fieldset>
        <legend>Daily allowance</legend>
        <Field
          label="Megabytes a day"
          hint="Leave empty for no limit."
          name="megabytes"
          type="number"
          min={1}
          max={10_000}
          defaultValue={allowance.megabytes ?? ''}
        />
        <Field
          label="Monitored hours a day"
          hint="Screenshots times the minutes between them."
          name="allowedHours"
          type="number"
          min={1}
          max={24}
          defaultValue={allowance.hours ?? ''}
        />
        <Choice label="This device is exempt" type="checkbox" name="exempt" defaultChecked={allowance.exempt} />
      </fieldset>
      <Choice
        label="Remind us each hour while a VPN lasts"
        type="checkbox"
        name="reminders"
        defaultChecked={terms.reminders}
      />
      <p class="muted">
        {side === 'parent'
          ? `Whatever monitors less applies at once. The rest waits for ${status.childName}’s yes.`
          : 'It waits for a parent’s yes.'}
      </p>
    </Form>
  );
}
