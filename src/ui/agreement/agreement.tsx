import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_AGREEMENT } from '../../agreement/terms.ts';
import type { ProposalAction } from '../../events/actions.ts';
import { monitoring } from '../../events/status.ts';
import { agreementText as text } from '../../messages/agreement.ts';
import { useNow } from '../clock.tsx';
import { Button, Confirmation } from '../controls.tsx';
import { useViewpoint } from '../viewpoint.ts';
import { TermsForm } from './form.tsx';
import { changesProposed } from './proposed.ts';
import { TermsSummary } from './summary.tsx';

/** Offered once the end date has passed, unless someone has already proposed another. */
export function Renewal(): VNode | null {
  const { status, requests, act } = useViewpoint();
  const isProposed = changesProposed(status, requests).some(({ endsAt }) => endsAt);
  if (monitoring(status, useNow()) !== 'ended' || isProposed) return null;
  return (
    <div class="row">
      <Button onPress={() => act({ type: 'proposal', changes: { endsAt: Date.now() + LONGEST_AGREEMENT } })}>
        {text.renew()}
      </Button>
    </div>
  );
}

export function Agreement(): VNode {
  const { side, status, act, query } = useViewpoint();
  const [step, setStep] = useState<'reading' | 'editing' | 'sent'>('reading');
  async function propose(proposal: ProposalAction): Promise<void> {
    await act(proposal);
    setStep('sent');
  }
  return (
    <section class="card stack">
      <h2>{text.heading()}</h2>
      {step === 'sent' && <Confirmation>{text.sent[side]()}</Confirmation>}
      {step === 'editing' ? (
        <TermsForm {...status} side={side} query={query} onPropose={propose} onCancel={() => setStep('reading')} />
      ) : (
        <TermsSummary {...status} />
      )}
      {step !== 'editing' && !status.left && (
        <div class="row">
          <button type="button" onClick={() => setStep('editing')}>
            {text.propose()}
          </button>
        </div>
      )}
    </section>
  );
}
