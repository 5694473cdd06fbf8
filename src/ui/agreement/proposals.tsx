import type { VNode } from 'preact';
import type { Proposal } from '../../events/status.ts';
import { changeWords } from '../../wording/terms.ts';
import { Button } from '../controls.tsx';
import { useViewpoint } from '../viewpoint.ts';
import { Sample } from './sample.tsx';

function OpenProposal({ id, by, terms }: Proposal): VNode {
  const { side, status, act } = useViewpoint();
  const answer = (accepted: boolean) => () => act({ type: 'proposal_answered', proposal: id, accepted });
  return (
    <section class="card asking stack">
      <h2>
        <bdi>{by.name}</bdi> proposes a change
      </h2>
      <ul>
        {changeWords(status.terms, terms).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Sample detail={terms.detail} />
      {by.side === side ? (
        <div class="row">
          <span class="muted">Waiting for {side === 'child' ? 'a parent' : status.childName} to answer.</span>
          <Button onPress={() => act({ type: 'proposal_withdrawn' })}>Withdraw</Button>
        </div>
      ) : (
        <div class="row">
          <Button kind="primary" onPress={answer(true)} done="Sent.">
            Yes, change it
          </Button>
          <Button onPress={answer(false)} done="Sent.">
            No, keep it as it is
          </Button>
        </div>
      )}
    </section>
  );
}

export function Proposals(): VNode {
  return (
    <>
      {useViewpoint().status.proposals.map((proposal) => (
        <OpenProposal key={proposal.id} {...proposal} />
      ))}
    </>
  );
}
