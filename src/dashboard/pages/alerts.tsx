import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../messages/format.ts';
import type { ChannelView, Family } from '../../protocol/dashboard.ts';
import { Ago } from '../../ui/clock.tsx';
import { Button } from '../../ui/controls.tsx';
import { send } from '../api.ts';
import { EmailForm, NtfyForm } from './channel-forms.tsx';

const KINDS = { ntfy: 'ntfy', email: 'E-mail' };

function Channel({ id, kind, destination, lastSentAt, waiting, failing }: ChannelView): VNode {
  return (
    <section class="card stack">
      <h2>{KINDS[kind]}</h2>
      <p>
        <code>{destination}</code>
      </p>
      {failing && (
        <p class="trouble">
          {failing} The hub keeps trying, with {counted(waiting, 'alert')} waiting.
        </p>
      )}
      <p class="muted">
        {lastSentAt ? (
          <>
            Last sent <Ago at={lastSentAt} />.
          </>
        ) : (
          'Nothing has been sent yet.'
        )}
      </p>
      <div class="row">
        <Button
          kind="primary"
          onPress={() => send('POST', `channels/${id}/test`)}
          done="Sent. It should arrive in a moment."
        >
          Send a test
        </Button>
        <Button onPress={() => send('DELETE', `channels/${id}`)}>Remove</Button>
      </div>
    </section>
  );
}

export function Alerts({ family }: { family: Family }): VNode {
  const [adding, setAdding] = useState<ChannelView['kind']>();
  const done = (): void => setAdding(undefined);
  return (
    <>
      <h1>Your alerts</h1>
      <p>
        You get the same words as your child, at most one VPN alert an hour for each device, and a digest on Sunday
        evening. An alert never holds a screenshot or a site.
      </p>
      {family.channels.map((channel) => (
        <Channel key={channel.id} {...channel} />
      ))}
      <section class="card stack">
        <h2>Add a way to reach you</h2>
        {adding === 'ntfy' && <NtfyForm onDone={done} />}
        {adding === 'email' && <EmailForm onDone={done} />}
        {!adding && (
          <div class="row">
            <Button onPress={() => setAdding('ntfy')}>On your phone, with ntfy</Button>
            <Button onPress={() => setAdding('email')}>By e-mail</Button>
          </div>
        )}
      </section>
    </>
  );
}
