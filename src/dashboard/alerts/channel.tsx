import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hourWords } from '../../agreement/hours.ts';
import { channelText as text } from '../../messages/channels.ts';
import { type ChannelView, SUMMARY_HOUR } from '../../protocol/channels.ts';
import { messageOf } from '../../protocol/problem.ts';
import { Ago } from '../../ui/clock.tsx';
import { Button, Trouble } from '../../ui/controls.tsx';
import { Choice } from '../../ui/fields.tsx';
import { send } from '../api.ts';

export function ChannelControls({ id, lastSentAt, waiting, failing, evening }: ChannelView): VNode {
  const [error, setError] = useState<string>();
  const choose = (wanted: boolean): Promise<void> =>
    send('PATCH', `channels/${id}`, { evening: wanted }).then(
      () => setError(undefined),
      (fault: unknown) => setError(messageOf(fault)),
    );
  return (
    <>
      {failing && <p class="trouble">{text.failing({ why: failing, count: waiting })}</p>}
      <Choice
        label={text.evening({ hour: hourWords(SUMMARY_HOUR) })}
        type="checkbox"
        checked={evening}
        onInput={({ currentTarget }) => choose(currentTarget.checked)}
      />
      <Trouble>{error}</Trouble>
      <p class="muted">{lastSentAt ? text.lastSent.rich({ when: <Ago at={lastSentAt} /> }) : text.nothingSent()}</p>
      <div class="row">
        <Button onPress={() => send('POST', `channels/${id}/test`)} done={text.testSent()}>
          {text.test()}
        </Button>
        <Button onPress={() => send('DELETE', `channels/${id}`)}>{text.remove()}</Button>
      </div>
    </>
  );
}
