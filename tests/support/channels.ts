import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './ports.ts';
import { programPath } from './programs.ts';

/** A real ntfy server. `messages(topic)` gives ntfy's own objects, oldest first: `{title, message, click, …}`. */
export async function startNtfy({ needsAccount = false } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'porchlight-ntfy-'));
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}`;
  // A file of its own keeps out the machine's, which may name an upstream server.
  const config = join(folder, 'server.yml');
  const settings = {
    'listen-http': address,
    'cache-file': join(folder, 'messages.db'),
    'visitor-request-limit-exempt-hosts': '127.0.0.1',
    ...(needsAccount && { 'auth-file': join(folder, 'accounts.db'), 'auth-default-access': 'read-only' }),
  };
  await writeFile(config, JSON.stringify(settings));

  return {
    ...(await startServer('ntfy', ['serve', '--config', config], folder, `${url}/v1/health`)),
    url,
    /** Lets someone publish to one topic, and returns their token. */
    addAccount(name, password, topic) {
      const options = { env: { NTFY_PASSWORD: password, NTFY_CONFIG_FILE: config }, encoding: 'utf8', stdio: 'pipe' };
      const run = (...words) => execFileSync(programPath('ntfy'), words, options);
      run('user', 'add', name);
      run('access', name, topic, 'write');
      return run('token', 'add', name).match(/tk_\w+/)[0];
    },
    /** Its database and that one's journal, byte for byte. */
    async everythingStored() {
      const files = (await readdir(folder)).filter((name) => name.startsWith('messages.db'));
      return Buffer.concat(await Promise.all(files.map((name) => readFile(join(folder, name))))).toString('latin1');
    },
    async messages(topic) {
      const lines = await (await get(`${url}/${topic}/json?poll=1&since=all`)).text();
      return lines
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  };
}

/**
 * A real SMTP server. With a `certificate` it requires `tls`, which is 'starttls' or 'tls'.
 * `messages()` gives `{from, to, subject, text, html, attachments}`, oldest first.
 */
export async function startMailpit({ username, password, certificate, tls, port } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'porchlight-mailpit-'));
  const [smtpPort, apiPort] = await Promise.all([port ?? freePort(), freePort()]);
  const api = `http://127.0.0.1:${apiPort}`;
  const flags = [
    `--smtp=127.0.0.1:${smtpPort}`,
    `--listen=127.0.0.1:${apiPort}`,
    `--database=${join(folder, 'messages.db')}`,
    '--disable-version-check',
    '--smtp-disable-rdns',
  ];
  if (username) {
    const accounts = join(folder, 'accounts');
    // Mailpit splits this file at spaces, which a password may have and its hash does not.
    await writeFile(accounts, `${username}:{SHA}${createHash('sha1').update(password).digest('base64')}\n`);
    flags.push(`--smtp-auth-file=${accounts}`);
    if (!certificate) flags.push('--smtp-auth-allow-insecure');
  }
  if (certificate) {
    flags.push(`--smtp-tls-cert=${certificate.cert}`, `--smtp-tls-key=${certificate.key}`, `--smtp-require-${tls}`);
  }

  async function read({ ID }) {
    const { From, To, Subject, Text, HTML, Attachments, Inline } = await (
      await get(`${api}/api/v1/message/${ID}`)
    ).json();
    const to = To.map(({ Address }) => Address);
    return {
      from: From.Address,
      to,
      subject: Subject,
      text: Text,
      html: HTML,
      attachments: [...Attachments, ...Inline],
    };
  }

  return {
    ...(await startServer('mailpit', flags, folder, `${api}/readyz`)),
    smtpPort,
    async messages() {
      const { messages } = await (await get(`${api}/api/v1/messages?limit=500`)).json();
      return Promise.all(messages.reverse().map(read));
    },
  };
}

async function startServer(name, flags, folder, healthUrl) {
  let server = null;
  const isRunning = () => server?.exitCode === null && server.signalCode === null;

  async function start() {
    if (isRunning()) return;
    // Both servers take settings from the environment, relays and webhooks among them.
    server = spawn(programPath(name), flags, { env: {}, cwd: folder });
    const log = [];
    for (const output of [server.stdout, server.stderr]) output.on('data', (text) => log.push(text));
    while (!(await get(healthUrl).catch(() => false))) {
      if (!isRunning()) throw new Error(`${name} did not start:\n${log.join('')}`);
      await sleep(25);
    }
  }

  async function stop() {
    if (!isRunning()) return;
    server.kill();
    await once(server, 'exit');
  }

  async function close() {
    await stop();
    await rm(folder, { recursive: true, force: true });
  }

  await start();
  return { start, stop, close };
}

async function get(url) {
  // A kept connection would be dead after a restart.
  const response = await fetch(url, { headers: { connection: 'close' } });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}
