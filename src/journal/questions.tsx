import type { VNode } from 'preact';
import { childText as text } from '../messages/child.ts';
import { nameList } from '../messages/format.ts';
import { Button } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { useLocation } from '../ui/use-location.ts';
import { useViewpoint } from '../ui/viewpoint.ts';

export function Disown(): VNode {
  const { act } = useViewpoint();
  return (
    <Confirm
      label={text.disown()}
      question={text.disownQuestion()}
      confirm={text.disownConfirm()}
      onConfirm={() => act({ type: 'left', why: 'never_agreed' })}
    >
      {text.disownDoes()}
    </Confirm>
  );
}

/** What the journal shows when it opens by itself. */
export function Review(): VNode | null {
  const { parents, terms } = useViewpoint().status;
  if (useLocation().hash !== '#review') return null;
  return (
    <section class="card asking stack">
      <h2>{text.reminder()}</h2>
      <p>
        {parents.length > 0
          ? text.reminderSays({ parents: nameList(parents.map(({ name }) => name)), pictures: String(terms.pictures) })
          : text.whoCanLook.nobody()}
      </p>
      <div class="row">
        <a class="button primary" href="#record">
          {text.asAgreed()}
        </a>
        <Disown />
      </div>
    </section>
  );
}

export function ParentsAsking(): VNode {
  const { status, act } = useViewpoint();
  return (
    <>
      {status.parentsAsking.map((parent) => (
        <section key={parent.id} class="card asking stack">
          <h2>{text.asksToLook.rich({ name: <bdi>{parent.name}</bdi> })}</h2>
          <p>{text.wouldSee()}</p>
          <div class="row">
            <Button kind="primary" onPress={() => act({ type: 'parent_answered', parent, accepted: true })}>
              {text.theyCanLook()}
            </Button>
            <Button onPress={() => act({ type: 'parent_answered', parent, accepted: false })}>{text.no()}</Button>
          </div>
        </section>
      ))}
    </>
  );
}
