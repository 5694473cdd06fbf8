import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSocket } from 'node:net';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';
import { nextNotice } from '../../src/events/notices.ts';
import { startMailpit, startNtfy } from '../support/channels.ts';
import { afterwards, cleanUp } from '../support/cleanup.ts';
import { household } from '../support/household.ts';
import { serve } from '../support/hub.ts';
import { VERDICTS } from '../support/ledger.ts';
import { coParent, firstParent } from '../support/parent.ts';
import { needPrograms } from '../support/programs.ts';
import { selfSignedCertificate } from '../support/web.ts';

const LOGIN = { username: 'hub@example.org', password: 'mail secret' };
const NTFY_PASSWORD = 'p@ss word';

let open;
let closed;
let token;
beforeAll(async () => {
  if (!findProgram('ntfy')) return;
  [open, closed] = await Promise.all([startNtfy(), startNtfy({ needsAccount: true })]);
  for (const { close } of [open, closed]) afterwards(close);
  token = closed.addAccount('alex', NTFY_PASSWORD, 'alex-*');
});
beforeEach((context) => needPrograms(context, 'ntfy', 'mailpit', 'openssl'));
afterAll(cleanUp);

async function add(parent, settings) {
  const { id } = await parent.call('POST', '/api/channels', settings);
  return {
    id,
    test: () => parent.call('POST', `/api/channels/${id}/test`),
    edit: (changes) => parent.call('PATCH', `/api/channels/${id}`, { ...settings, ...changes }),
    view: async () => (await parent.family()).channels.find((channel) => channel.id === id),
  };
}

const onNtfy = (server, topic, more = {}) => ({ kind: 'ntfy', server, topic, ...more });

async function mailServer(options = {}) {
  const mail = await startMailpit({ ...LOGIN, ...options });
  afterwards(mail.close);
  const account = { host: '127.0.0.1', port: mail.smtpPort, user: LOGIN.username, password: LOGIN.password };
  return { ...mail, settings: { kind: 'email', to: 'alex@example.org', ...account } };
}

describe('ntfy', () => {
  test('a topic’s address works as the server, and the topic that is shown gets the message', async () => {
    const { parent } = await household();
    const channel = await add(parent, onNtfy(`${open.url}/pasted`, undefined));
    await channel.test();
    expect(await channel.view()).toMatchObject({ server: open.url, topic: 'pasted' });
    expect(await open.messages('pasted')).toMatchObject([{ title: 'Porchlight: a test' }]);
  });

  test('a server that answers 200 to anything hasn’t been sent to, and that stays on the channel', async () => {
    const { parent } = await household();
    const server = createServer((_request, response) => response.end('{"ok":true}')).listen(0, '127.0.0.1');
    await once(server, 'listening');
    afterwards(() => server.close().closeAllConnections());
    const channel = await add(parent, onNtfy(`http://127.0.0.1:${server.address().port}`, 'anything'));

    await expect(channel.test()).rejects.toThrow('isn’t an ntfy server');
    expect(await channel.view()).toMatchObject({ lastSentAt: null, failing: expect.stringContaining('isn’t an ntfy') });
    await channel.edit({ server: open.url });
    await channel.test();
    expect((await channel.view()).failing).toBeNull();
  });

  test('a token gets through, and each refusal says what to mend', async () => {
    const { parent } = await household();
    const channel = await add(parent, onNtfy(closed.url, 'alex-token'));
    await expect(channel.test()).rejects.toThrow('needs an access token');
    await channel.edit({ token: `tk_${'a'.repeat(29)}` });
    await expect(channel.test()).rejects.toThrow('refused the access token');
    await channel.edit({ token, topic: 'someone-elses' });
    await expect(channel.test()).rejects.toThrow('doesn’t let this account publish');
    await channel.edit({});
    await channel.test();

    expect(await closed.messages('alex-token')).toHaveLength(1);
    expect(JSON.stringify(await parent.family())).not.toContain(token);
    await channel.edit({ forgetSecret: true });
    await expect(channel.test()).rejects.toThrow('needs an access token');
  });

  test('an address with a user and password gets through, and they are never shown or taken elsewhere', async () => {
    const { parent } = await household();
    const channel = await add(
      parent,
      onNtfy(closed.url.replace('//', `//alex:${encodeURIComponent(NTFY_PASSWORD)}@`), 'alex-login'),
    );
    await channel.test();
    await channel.edit({ server: closed.url });
    await channel.test();

    expect(await closed.messages('alex-login')).toHaveLength(2);
    expect(await channel.view()).toMatchObject({ server: closed.url, hasSecret: true });
    expect(JSON.stringify(await parent.family())).not.toContain('word');
    await channel.edit({ server: open.url });
    expect((await channel.view()).hasSecret).toBe(false);
  });

  test('what the first release stored still shows, and a topic in its address is named as the fault', async () => {
    const { hub, parent } = await household();
    const channel = await add(parent, onNtfy(open.url, 'shown'));
    const settings = hub.hub.vault.encrypt(JSON.stringify(onNtfy(`${open.url}/older`, 'shown')));
    const stored = hub.hub.db.selectFrom('channels').select('last_failure');
    await hub.hub.db.updateTable('channels').set({ settings, failures: 3, last_failure: 'It answered 418.' }).execute();

    expect((await channel.view()).failing).toBe('It answered 418.');
    await expect(channel.test()).rejects.toThrow('ends in a topic');
    expect(await stored.execute()).toEqual([{ last_failure: 'ntfy_other_topic' }]);
  });
});

describe('mail', () => {
  let certificate;
  let parent;
  beforeAll(async () => {
    if (!findProgram('openssl')) return;
    certificate = selfSignedCertificate();
    parent = await firstParent(await serve({ through: ['env', `NODE_EXTRA_CA_CERTS=${certificate.cert}`] }));
  });

  async function expectArrival(mail, changes = {}) {
    await (await add(parent, { ...mail.settings, ...changes })).test();
    expect(await mail.messages()).toMatchObject([{ subject: 'Porchlight: a test', from: LOGIN.username }]);
  }

  test('goes over STARTTLS', async () => {
    await expectArrival(await mailServer({ certificate, tls: 'starttls' }));
  });

  test('goes to an smtps:// address on any port', async () => {
    await expectArrival(await mailServer({ certificate, tls: 'tls' }), { host: 'smtps://127.0.0.1' });
  });

  test('is encrypted from the first byte on port 465', async ({ skip }) => {
    const trial = createSocket().listen(465, '127.0.0.1');
    await once(trial, 'listening').catch(() => skip('This user can’t listen on port 465.'));
    await once(trial.close(), 'close');
    const mail = await mailServer({ certificate, tls: 'tls', port: 465 });
    await expectArrival(mail);
    await mail.stop();
  });

  test.each(['starttls', 'tls'])('isn’t sent over %s to a certificate that the hub doesn’t trust', async (tls) => {
    const mail = await mailServer({ certificate: selfSignedCertificate(), tls });
    const channel = await add(parent, { ...mail.settings, host: tls === 'tls' ? 'smtps://127.0.0.1' : '127.0.0.1' });
    await expect(channel.test()).rejects.toThrow('certificate isn’t valid');
    expect(await mail.messages()).toEqual([]);
  });

  test('isn’t advised an app password by a provider that may have none', async () => {
    const { settings } = await mailServer();
    const channel = await add(parent, { ...settings, password: 'wrong' });
    await expect(channel.test()).rejects.toThrow(/refused the user name or password\. Check both\.$/);
  });
});

test('mending a password keeps the waiting alert, which arrives with its child’s name as it was typed', async () => {
  const name = '=?utf-8?q?Kim?=';
  const { parent, pair } = await household();
  const [device, mail] = await Promise.all([pair(name), mailServer()]);
  const channel = await add(parent, { ...mail.settings, password: 'wrong' });
  await add(parent, onNtfy(open.url, 'encoded'));
  device.apply((ledger, now) => nextNotice(ledger, VERDICTS.up, now));
  await device.sync();
  await expect(channel.test()).rejects.toThrow('refused');
  expect((await channel.view()).waiting).toBe(1);

  await channel.edit({ password: LOGIN.password });
  await channel.edit({ to: 'other@example.org', password: undefined });

  const title = `${name}: VPN detected - monitoring may be limited`;
  await expect.poll(mail.messages).toMatchObject([{ subject: title }]);
  await expect.poll(() => open.messages('encoded')).toMatchObject([{ title }]);
  await expect.poll(channel.view).toMatchObject({ waiting: 0, failing: null, mail: { to: 'other@example.org' } });
  await channel.test();
});

test('a channel can be changed only by its own parent, and only with something to change', async () => {
  const { parent } = await household();
  const { id } = await add(parent, onNtfy(open.url, 'own'));
  const path = `/api/channels/${id}`;
  await expect(parent.call('PATCH', path, {})).rejects.toMatchObject({ code: 'bad_request' });
  await expect((await coParent(parent)).call('PATCH', path, { evening: true })).rejects.toMatchObject({
    code: 'not_found',
  });
});
