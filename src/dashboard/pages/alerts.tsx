import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { channelText as text } from '../../messages/channels.ts';
import type { ChannelView } from '../../protocol/channels.ts';
import type { Family } from '../../protocol/dashboard.ts';
import { Button } from '../../ui/controls.tsx';
import { AwayAlerts, topicOf } from '../alerts/away.tsx';
import { ChannelControls } from '../alerts/channel.tsx';
import { EmailForm, NtfyForm } from '../alerts/forms.tsx';

export function Alerts({ family }: { family: Family }): VNode {
  const [adding, setAdding] = useState<ChannelView['kind']>();
  const done = (): void => setAdding(undefined);
  const others = family.channels.filter((channel) => !channel.childId || topicOf(family, channel.childId) !== channel);
  return (
    <>
      <h1>{text.heading()}</h1>
      <p>{text.about()}</p>
      <AwayAlerts family={family} />
      {others.map((channel) => (
        <section key={channel.id} class="card stack">
          <h2>
            {text.kind[channel.kind]()} <bdi>{family.children.find(({ id }) => id === channel.childId)?.name}</bdi>
          </h2>
          <p>
            <code>{channel.destination}</code>
          </p>
          <ChannelControls {...channel} />
        </section>
      ))}
      <section class="card stack">
        <h2>{text.add()}</h2>
        <p class="muted">{text.addAbout()}</p>
        {adding === 'ntfy' && <NtfyForm onDone={done} />}
        {adding === 'email' && <EmailForm onDone={done} />}
        {!adding && (
          <div class="row">
            <Button onPress={() => setAdding('ntfy')}>{text.addNtfy()}</Button>
            <Button onPress={() => setAdding('email')}>{text.addEmail()}</Button>
          </div>
        )}
      </section>
    </>
  );
}
