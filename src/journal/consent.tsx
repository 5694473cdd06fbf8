import type { VNode } from 'preact';
import { ask } from '../device/worker-client.ts';
import type { Offer } from '../events/ledger.ts';
import { nameList } from '../messages/format.ts';
import { TermsSummary } from '../ui/agreement/summary.tsx';
import { LimitationsLink } from '../ui/brand.tsx';
import { Button } from '../ui/controls.tsx';

export const UNRECORDED_LOOKS =
  'Two things can’t be recorded: looking at a copy that was saved, and reading the hub’s disk directly.';

export function Consent({ offer, replacesRecord }: { offer: Offer; replacesRecord: boolean }): VNode {
  return (
    <>
      <h1>
        <bdi>{offer.childName}</bdi>, here is what would be shared
      </h1>
      <section class="card stack">
        <h2>{nameList(offer.parents.map(({ name }) => name))} would see</h2>
        <ul>
          <li>Occasional screenshots of the tab that you are using in this browser, with the site’s name.</li>
          <li>When a VPN or proxy is on, but never which one, or where you are.</li>
          <li>Whether Porchlight is running, and your notes and pauses.</li>
        </ul>
        <h2>Never captured</h2>
        <ul>
          <li>Helplines, searches for help, private sites, and pages that show a password or card field.</li>
          <li>Private windows, other browsers and other apps.</li>
        </ul>
        <h2>You can always</h2>
        <ul>
          <li>Read everything that they can, and see who looked. {UNRECORDED_LOOKS}</li>
          <li>Pause, propose a change, or leave. They will see that you did.</li>
        </ul>
        <LimitationsLink />
      </section>
      <section class="card stack">
        <h2>The agreement</h2>
        <TermsSummary terms={offer.terms} parents={offer.parents} />
      </section>
      <p>
        Porchlight is for a parent and their child under 18. Only <bdi>{offer.childName}</bdi> should answer this.
      </p>
      {replacesRecord && (
        <p class="aside">Agreeing deletes the earlier record from this browser, with anything that it hasn’t sent.</p>
      )}
      <div class="row">
        <Button kind="primary" onPress={() => ask({ type: 'agree' })}>
          I agree
        </Button>
        <Button onPress={() => ask({ type: 'decline' })}>Not now</Button>
      </div>
    </>
  );
}
