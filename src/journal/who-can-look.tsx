import type { VNode } from 'preact';
import { childText } from '../messages/child.ts';
import { Confirm } from '../ui/dialog.tsx';
import { useViewpoint } from '../ui/viewpoint.ts';

/** Monitoring that nobody could look at would serve nobody, so the way to withdraw the last yes is to leave. */
export function WhoCanLook(): VNode {
  const text = childText.whoCanLook;
  const { status, act } = useViewpoint();
  return (
    <section class="card stack">
      <h2>{text.title()}</h2>
      {status.parents.length === 0 && <p>{text.nobody()}</p>}
      <ul class="plain">
        {status.parents.map((parent) => (
          <li key={parent.id} class="row spread">
            <bdi>{parent.name}</bdi>
            {status.parents.length > 1 && (
              <Confirm
                label={text.withdraw({ name: parent.name })}
                question={text.question({ name: parent.name })}
                confirm={text.confirm()}
                onConfirm={() => act({ type: 'parent_answered', parent, accepted: false })}
              >
                {text.does()}
              </Confirm>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
