import type { VNode } from 'preact';
import { nameList } from '../messages/format.ts';
import { Button } from '../ui/controls.tsx';
import { useLocation } from '../ui/use-location.ts';
import { useViewpoint } from '../ui/viewpoint.ts';

export function Disown(): VNode {
  const { act } = useViewpoint();
  return <Button onPress={() => act({ type: 'left', why: 'never_agreed' })}>I didn’t agree to this</Button>;
}

/** What the journal shows when it opens by itself. */
export function Review(): VNode | null {
  const { parents } = useViewpoint().status;
  if (useLocation().hash !== '#review') return null;
  return (
    <section class="card asking stack">
      <h2>A reminder: this browser is monitored</h2>
      <p>
        {nameList(parents.map(({ name }) => name))} can see occasional screenshots from it, and when a VPN is on. If you
        didn’t agree, you can stop it all now. They will see that it stopped.
      </p>
      <div class="row">
        <a class="button primary" href="#record">
          That’s what we agreed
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
          <h2>
            <bdi>{parent.name}</bdi> asks to be able to look
          </h2>
          <p>They would see this whole record, what is in it already too. Until you say yes they see none of it.</p>
          <div class="row">
            <Button kind="primary" onPress={() => act({ type: 'parent_answered', parent, accepted: true })}>
              Yes, they can look
            </Button>
            <Button onPress={() => act({ type: 'parent_answered', parent, accepted: false })}>No</Button>
          </div>
        </section>
      ))}
    </>
  );
}
