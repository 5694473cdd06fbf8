import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cleanup.ts';
import { expectOneLine } from '../support/data-folder.ts';
import { BIN, porchlight, serve } from '../support/hub.ts';
import { coParent, firstParent, PASSWORD, visitor } from '../support/parent.ts';
import { needPrograms } from '../support/programs.ts';
import { CTRL_C, inTerminal } from '../support/running.ts';

const NEW_PASSWORD = 'a lamp in the window';

const reset = ({ data }, names, typed = `${NEW_PASSWORD}\n`) =>
  porchlight(['reset-password', ...names, '--data', data], { input: typed });
const signIn = ({ address }, name, password) => visitor(address).call('POST', '/api/session', { name, password });

test('a new password works at once on a running hub, and signs only that parent out', async () => {
  const hub = await serve();
  const alex = await firstParent(hub);
  const sam = await coParent(alex);

  const { stdout, stderr } = reset(hub, [' sam ']);

  expect([stdout, stderr]).toEqual(['Sam can now sign in with the new password.\n', '']);
  await expect(sam.family()).rejects.toMatchObject({ code: 'signed_out' });
  await expect(signIn(hub, 'Sam', PASSWORD)).rejects.toMatchObject({ code: 'wrong_password' });
  await expect(signIn(hub, 'Sam', NEW_PASSWORD)).resolves.toMatchObject({ parent: { name: 'Sam' } });
  expect((await alex.family()).parents).toHaveLength(2);
});

test('a reset lifts the lockout, and ends open invitations', async () => {
  const hub = await serve();
  const { link } = await (await firstParent(hub)).call('POST', '/api/invitations');
  await Promise.allSettled(Array.from({ length: 10 }, () => signIn(hub, 'Alex', 'a guess')));
  await expect(signIn(hub, 'Alex', PASSWORD)).rejects.toMatchObject({ code: 'too_many' });

  reset(hub, []);

  await expect(signIn(hub, 'Alex', NEW_PASSWORD)).resolves.toMatchObject({ parent: { name: 'Alex' } });
  const joining = { token: new URL(link).searchParams.get('token'), name: 'Sam', password: PASSWORD };
  await expect(visitor(hub.address).call('POST', '/api/join', joining)).rejects.toMatchObject({ code: 'forbidden' });
});

test.for(['', '\r\n'])('an only parent needn’t be named, and the piped line may end in %j', async (ending) => {
  const hub = await serve();
  await firstParent(hub);

  expect(reset(hub, [], NEW_PASSWORD + ending).status).toBe(0);
  await expect(signIn(hub, 'Alex', NEW_PASSWORD)).resolves.toMatchObject({ parent: { name: 'Alex' } });
});

test('a mistake gets one clear line and changes nothing', async () => {
  const hub = await serve();
  expectOneLine(reset(hub, []), 'This hub has no parent yet');
  const alex = await firstParent(hub);
  await coParent(alex);

  expectOneLine(reset(hub, []), 'This hub has Alex and Sam');
  expectOneLine(reset(hub, ['Robin']), 'This hub has Alex and Sam');
  expectOneLine(reset(hub, ['Alex'], 'short\n'), 'Nothing was changed');
  expectOneLine(reset(hub, ['Alex'], ''), 'Nothing was changed');
  expectOneLine(reset({ data: scratchFolder() }, ['Alex']), 'There is no hub data');

  expect((await alex.family()).parents).toHaveLength(2);
  await expect(signIn(hub, 'Alex', PASSWORD)).resolves.toMatchObject({ parent: { name: 'Alex' } });
});

test('at a terminal the password isn’t shown, and Ctrl+C changes nothing', async (context) => {
  needPrograms(context, 'script');
  const hub = await serve();
  await firstParent(hub);
  async function typing(keys) {
    const command = inTerminal([process.execPath, BIN, 'reset-password', '--data', hub.data]);
    await command.prints('New password for Alex: ');
    command.type(keys);
    await command.ended;
    return command.printed;
  }

  expect(await typing(`${NEW_PASSWORD}${CTRL_C}`)).toContain('Nothing was changed');
  await expect(signIn(hub, 'Alex', PASSWORD)).resolves.toMatchObject({ parent: { name: 'Alex' } });

  expect(await typing(`${NEW_PASSWORD}\r`)).not.toContain(NEW_PASSWORD);
  await expect(signIn(hub, 'Alex', NEW_PASSWORD)).resolves.toMatchObject({ parent: { name: 'Alex' } });
});
