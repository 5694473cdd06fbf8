import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hourWords } from '../../agreement/hours.ts';
import { channelText as text } from '../../messages/channels.ts';
import { type ChannelView, SUMMARY_HOUR } from '../../protocol/channels.ts';
import { messageOf, Problem } from '../../protocol/problem.ts';
import { Ago } from '../../ui/clock.tsx';
import { Button, Trouble } from '../../ui/controls.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { send } from '../api.ts';
import { ChannelForm } from './forms.tsx';

/** Says whether it was sent. Why not is on the channel by then, so it isn't said twice. */
function sendTest(id: string): Promise<boolean> {
  return send('POST', `channels/${id}/test`).then(
    () => true,
    (error: unknown) => (error instanceof Problem && error.code === 'channel_failed' ? false : Promise.reject(error)),
  );
}

export function ChannelControls(channel: ChannelView): VNode {
  const { id, kind, destination, lastSentAt, waiting, failing, evening } = channel;
  const [error, setError] = useState<string>();
  const [isEditing, setEditing] = useState(false);
  const [wasSent, setSent] = useState(false);
  const choose = (wanted: boolean): Promise<void> =>
    send('PATCH', `channels/${id}`, { evening: wanted }).then(
      () => setError(undefined),
      (fault: unknown) => setError(messageOf(fault)),
    );
  if (isEditing) return <ChannelForm kind={kind} channel={channel} onDone={() => setEditing(false)} />;
  return (
    <>
      <Trouble>{failing ? text.failing({ why: failing, count: waiting }) : error}</Trouble>
      <Choice
        label={text.evening({ hour: hourWords(SUMMARY_HOUR) })}
        type="checkbox"
        checked={evening}
        onInput={({ currentTarget }) => choose(currentTarget.checked)}
      />
      <div class="row">
        <Button onPress={() => sendTest(id).then(setSent)} done={wasSent && !failing ? text.testSent() : undefined}>
          {text.test()}
        </Button>
        <Button onPress={() => setEditing(true)}>{text.edit()}</Button>
        <Confirm
          label={text.remove()}
          question={text.removeQuestion()}
          confirm={text.removeConfirm()}
          onConfirm={() => send('DELETE', `channels/${id}`)}
        >
          {text.removeDoes({ destination, count: waiting })}
        </Confirm>
      </div>
      <p class="muted">{lastSentAt ? text.lastSent.rich({ when: <Ago at={lastSentAt} /> }) : text.nothingSent()}</p>
    </>
  );
}
