import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { channelText as text } from '../../messages/channels.ts';
import { controlText } from '../../messages/controls.ts';
import { Form, type FormValues } from '../../ui/controls.tsx';
import { Field } from '../../ui/fields.tsx';
import { send } from '../api.ts';
import { randomTopic, USUAL_SERVER } from './topic.tsx';

interface Props {
  onDone(): void;
}

const filled = (value: FormValues, names: string[]): object =>
  Object.fromEntries(names.filter((name) => value(name).trim()).map((name) => [name, value(name)]));

export function NtfyForm({ onDone }: Props): VNode {
  const [topic] = useState(randomTopic);
  const add = (value: FormValues) =>
    send('POST', 'channels', { kind: 'ntfy', ...filled(value, ['server', 'topic', 'token']) });
  return (
    <Form submit={controlText.save()} onCancel={onDone} onSubmit={(value) => add(value).then(onDone)}>
      <p>{text.subscribe()}</p>
      <Field
        label={text.server()}
        hint={text.serverHint()}
        name="server"
        defaultValue={USUAL_SERVER}
        inputMode="url"
        required
      />
      <Field label={text.topic()} hint={text.topicHint()} name="topic" defaultValue={topic} required />
      <Field label={text.token()} hint={text.tokenHint()} name="token" type="password" autocomplete="off" />
    </Form>
  );
}

export function EmailForm({ onDone }: Props): VNode {
  const add = (value: FormValues) =>
    send('POST', 'channels', {
      kind: 'email',
      port: Number(value('port')),
      ...filled(value, ['to', 'from', 'host', 'user', 'password']),
    });
  return (
    <Form submit={controlText.save()} onCancel={onDone} onSubmit={(value) => add(value).then(onDone)}>
      <Field label={text.to()} name="to" type="email" required />
      <Field label={text.host()} hint={text.hostHint()} name="host" required />
      <Field label={text.port()} name="port" type="number" min={1} max={65535} defaultValue={587} required />
      <Field label={text.user()} name="user" autocomplete="off" />
      <Field label={text.password()} hint={text.passwordHint()} name="password" type="password" autocomplete="off" />
      <Field label={text.from()} hint={text.fromHint()} name="from" type="email" />
    </Form>
  );
}
