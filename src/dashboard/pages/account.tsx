import type { VNode } from 'preact';
import { SHORTEST_PASSWORD } from '../../protocol/dashboard.ts';
import { NAME_LENGTH } from '../../schema/fields.ts';
import { Form, type FormValues } from '../../ui/controls.tsx';
import { Field } from '../../ui/fields.tsx';
import { send, sessionChanged } from '../api.ts';
import { go, Link } from '../router.tsx';

const credentials = (value: FormValues): object => ({ name: value('name'), password: value('password') });

export function NewAccount({ route, token }: { route: 'setup' | 'join'; token: string }): VNode {
  async function create(value: FormValues): Promise<void> {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    await send('POST', route, { token, timeZone, ...credentials(value) });
    go('/');
    sessionChanged();
  }
  return (
    <section class="card stack">
      <h1>{route === 'setup' ? 'Welcome to Porchlight' : 'Join as a parent'}</h1>
      <p>
        {route === 'setup'
          ? 'Make your account. It lives on this hub and nowhere else.'
          : 'Each child will be asked whether you can look.'}
      </p>
      <Form submit="Make my account" onSubmit={create}>
        <Field
          label="Your name"
          hint="Your child sees this name when you look."
          name="name"
          autocomplete="username"
          maxLength={NAME_LENGTH}
          required
        />
        <Field
          label="Password"
          hint={`${SHORTEST_PASSWORD} characters or more.`}
          name="password"
          type="password"
          autocomplete="new-password"
          minLength={SHORTEST_PASSWORD}
          required
        />
      </Form>
    </section>
  );
}

/** Shown in place of whichever page was asked for, which appears once it succeeds. There is no redirect to abuse. */
export function SignIn({ adding }: { adding: boolean }): VNode {
  return (
    <>
      <section class="card stack">
        <h1>{adding ? 'Sign in to add a device' : 'Sign in'}</h1>
        <Form submit="Sign in" onSubmit={(value) => send('POST', 'session', credentials(value)).then(sessionChanged)}>
          <Field label="Your name" name="name" autocomplete="username" required />
          <Field label="Password" name="password" type="password" autocomplete="current-password" required />
        </Form>
      </section>
      <p class="row links">
        {!adding && <Link to="/add">Add a device</Link>}
        <Link to="/install">Install on a child’s computer</Link>
      </p>
    </>
  );
}

export function NeedsSetup(): VNode {
  return (
    <section class="card stack">
      <h1>This hub isn’t set up yet</h1>
      <p>Open the link that it printed when it started. That link shows that you are the one who runs it.</p>
    </section>
  );
}
