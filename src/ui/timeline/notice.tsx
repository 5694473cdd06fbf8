import type { VNode } from 'preact';
import { NOTE_LENGTH } from '../../events/actions.ts';
import { describe } from '../../wording/events.ts';
import { LimitationsLink } from '../brand.tsx';
import { Ago, TimeOfDay } from '../clock.tsx';
import { FoldedForm } from '../controls.tsx';
import { MarkExpected } from '../expected.tsx';
import { Field } from '../fields.tsx';
import { useViewpoint } from '../viewpoint.ts';
import type { Entry } from './entries.ts';

function AddNote({ about, isAnswer }: { about: string; isAnswer: boolean }): VNode {
  const { act } = useViewpoint();
  return (
    <FoldedForm
      label={isAnswer ? 'Answer' : 'Add a note'}
      kind="link"
      submit="Save the note"
      onSubmit={(value) => act({ type: 'note', about, text: value('text') })}
    >
      <Field
        label="Your note"
        hint="It goes in the record that you both read."
        name="text"
        maxLength={NOTE_LENGTH}
        autocomplete="off"
        required
      />
    </FoldedForm>
  );
}

export function Notice({ event, notes }: Entry): VNode {
  const { side, status } = useViewpoint();
  const { message, details } = describe(event);
  const isVpn = 'alerted' in event;
  const lastNote = event.type === 'note' ? event : notes.at(-1);
  return (
    <li class={isVpn ? 'notice vpn' : 'notice'}>
      <TimeOfDay at={event.at} />
      <div class="words">
        <strong>{message}</strong>
        {details.map((detail) => (
          <p key={detail}>{detail}</p>
        ))}
        {notes.map((note) => (
          <blockquote key={note.id}>
            <p dir="auto">{note.text}</p>
            <small>
              <bdi>{note.by.name}</bdi>, <Ago at={note.at} />
            </small>
          </blockquote>
        ))}
      </div>
      <div class="row small">
        {!status.left && (
          <AddNote
            about={event.type === 'note' ? event.about : event.id}
            isAnswer={Boolean(lastNote && lastNote.by.side !== side)}
          />
        )}
        {!status.left && isVpn && side === 'parent' && <MarkExpected notice={event.id} kind="link" />}
        <LimitationsLink />
      </div>
    </li>
  );
}
