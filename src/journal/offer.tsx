import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../device/worker-client.ts';
import type { Offer } from '../events/ledger.ts';
import { childText as text } from '../messages/child.ts';
import { TermsForm } from '../ui/agreement/form.tsx';
import { Proposals } from '../ui/agreement/proposals.tsx';
import { MonitoringLine } from '../ui/status.tsx';
import { useViewpoint } from '../ui/viewpoint.ts';
import { Consent } from './consent.tsx';

/** The first offer, which the child may agree to, decline, or answer with a proposal. */
export function FirstOffer({ offer, replacesRecord }: { offer: Offer; replacesRecord: boolean }): VNode {
  const [editing, setEditing] = useState(false);
  if (!editing) {
    return (
      <>
        <Consent offer={offer} replacesRecord={replacesRecord} />
        <div class="row">
          <button type="button" onClick={() => setEditing(true)}>
            {text.counterOffer()}
          </button>
        </div>
      </>
    );
  }
  return (
    <section class="card stack">
      <h1>{text.counterOffer()}</h1>
      <p>{text.counterOfferDoes()}</p>
      <TermsForm
        {...offer}
        side="child"
        onPropose={(proposal) => ask({ type: 'counter_offer', proposal })}
        onCancel={() => setEditing(false)}
      />
    </section>
  );
}

/** While that proposal waits, and after a no. */
export function Undecided(): VNode {
  const { status } = useViewpoint();
  const isWaiting = status.proposals.some(({ by }) => by.side === 'child');
  return (
    <>
      <section class="card stack">
        <MonitoringLine />
        <p>
          {isWaiting ? text.counterOfferDoes() : text.counterOfferGone()} {text.agreeAfterAll()}
        </p>
      </section>
      <Proposals />
      <Consent offer={status} replacesRecord={false} />
    </>
  );
}
