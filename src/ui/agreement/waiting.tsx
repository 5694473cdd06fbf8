import type { VNode } from 'preact';
import { readEvent } from '../../events/event.ts';
import { agreementText as text } from '../../messages/agreement.ts';
import type { WaitingRequest } from '../../protocol/dashboard.ts';
import { describe } from '../../wording/events.ts';
import { Button } from '../controls.tsx';
import { useViewpoint } from '../viewpoint.ts';

export function Withdraw({ event, sent, label }: WaitingRequest & { label: string }): VNode {
  const { withdraw } = useViewpoint();
  return sent ? <small>{text.goneOut()}</small> : <Button onPress={() => withdraw?.(event.id)}>{label}</Button>;
}

/** What parents have asked that the device has yet to collect. An answer to a proposal shows under that proposal. */
export function WaitingRequests(): VNode | null {
  const { requests = [], status } = useViewpoint();
  const own = requests.filter(({ event }) => !status.proposals.some(({ id }) => id === event.proposal));
  if (own.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{text.onTheWay({ count: own.length })}</h2>
      <ul class="plain stack">
        {own.map((request) => {
          const { message, details } = describe(readEvent(request.event));
          return (
            <li key={request.event.id} class="row spread">
              <div>
                <strong>{message}</strong>
                {details.map((detail) => (
                  <p key={detail}>{detail}</p>
                ))}
              </div>
              <Withdraw {...request} label={text.withdraw()} />
            </li>
          );
        })}
      </ul>
      <p class="muted">{text.collects()}</p>
    </section>
  );
}
