import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_AGREEMENT } from '../../agreement/terms.ts';
import { monitoring } from '../../events/status.ts';
import { useNow } from '../clock.tsx';
import { Button } from '../controls.tsx';
import { useViewpoint } from '../viewpoint.ts';
import { TermsForm } from './form.tsx';
import { TermsSummary } from './summary.tsx';

/** Offered once the end date has passed, unless either side has already proposed something. */
export function Renewal(): VNode | null {
  const { status, act } = useViewpoint();
  if (monitoring(status, useNow()) !== 'ended' || status.proposals.length > 0) return null;
  const renew = () => act({ type: 'proposal', terms: { ...status.terms, endsAt: Date.now() + LONGEST_AGREEMENT } });
  return (
    <div class="row">
      <Button onPress={renew}>Propose another year</Button>
    </div>
  );
}

export function Agreement(): VNode {
  const { status } = useViewpoint();
  const [editing, setEditing] = useState(false);
  return (
    <section class="card stack">
      <h2>The agreement</h2>
      {editing ? (
        <TermsForm onDone={() => setEditing(false)} />
      ) : (
        <TermsSummary terms={status.terms} parents={status.parents} />
      )}
      {!editing && !status.left && (
        <div class="row">
          <button type="button" onClick={() => setEditing(true)}>
            Propose a change
          </button>
        </div>
      )}
    </section>
  );
}
