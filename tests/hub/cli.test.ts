import { spawnSync } from 'node:child_process';
import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { environmentIn } from '../support/browser.ts';
import { scratchFolder } from '../support/cleanup.ts';
import { BIN, porchlight, serve } from '../support/hub.ts';
import { firstParent } from '../support/parent.ts';
import { needPrograms } from '../support/programs.ts';
import { CTRL_C, inTerminal, running } from '../support/running.ts';
import { scanTerminal } from '../support/terminal.ts';

const SERVE = [process.execPath, BIN, 'serve', '--host', '127.0.0.1', '--port', '0'];
const LAST_WORDS = 'service install';

function atHome() {
  const home = scratchFolder();
  writeFileSync(join(home, 'notes.txt'), 'Not a backup, a snapshot or a certificate.\n');
  return { cwd: home, env: environmentIn(home), timeout: 60_000 };
}

const run = (line) => porchlight(line.split(' '), atHome());

function expectOneLine({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^.+\n$/);
  expect(stderr).toContain(cause);
}

test('--version prints the package’s version', () => {
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('--help lists the commands, and each has help of its own', () => {
  const commands = run('--help').stdout.match(/(?<=^ {2})(?!help)[a-z][a-z-]+/gm);
  expect(commands).toEqual(expect.arrayContaining(['serve', 'service', 'check', 'companion', 'policy', 'backup']));
  for (const command of commands) {
    const usage = expect.stringContaining(`Usage: porchlight ${command}`);
    expect(run(`${command} --help`)).toMatchObject({ status: 0, stdout: usage, stderr: '' });
  }
});

test.each([
  ['frobnicate', "unknown command 'frobnicate'"],
  ['serv', 'Did you mean serve?'],
  ['--verison', 'Did you mean --version?'],
  ['serve --prot 80', 'Did you mean --port?'],
  ['serve now', 'too many arguments'],
  ['serve --port', 'argument missing'],
  ['serve --port eighty', 'Use a number'],
  ['serve --port 65536', 'Use a number'],
  ['serve --data=', 'Give a path'],
  ['serve --host=', 'Give an address'],
  ['serve --host 127.0.0.1 --data notes.txt', 'Choose another with --data'],
  ['serve --host 127.0.0.1 --public-url hub.example.org', 'such as https://'],
  ['serve --host 127.0.0.1 --port 0 --trust-proxy nonsense', '--trust-proxy'],
  ['serve --host 127.0.0.1 --tls-cert notes.txt', 'both --tls-cert and --tls-key'],
  ['serve --host 127.0.0.1 --tls-cert notes.txt --tls-key notes.txt', 'isn’t a certificate'],
  ['service instal', 'Did you mean install?'],
  ['service install --port eighty', 'Use a number'],
  ['service install --tls-key notes.txt', 'both --tls-cert and --tls-key'],
  ['backup', "missing required argument 'file'"],
  ['backup saved', 'There is no hub data'],
  ['restore missing', 'missing'],
  ['restore notes.txt', 'notes.txt'],
  ['reset-password', 'There is no hub data'],
  ['check --from missing', 'missing'],
  ['check --from notes.txt', 'notes.txt'],
  ['companion instal', 'Did you mean install?'],
  ['companion install --user-data-dir=', '--user-data-dir is empty'],
  ['doctor --hub ftp://127.0.0.1', 'address'],
  ['policy --browser safari', 'Allowed choices are chrome'],
])('porchlight %s gives one line that names the mistake', (line, cause) => {
  expectOneLine(run(line), cause);
});

test('without the database’s native library, the hub says so in one line and other commands work', () => {
  const refuse = "data:text/javascript,process.dlopen=()=>{throw new Error('A module could not be found')}";
  const options = { ...atHome(), encoding: 'utf8' };
  const without = (...words) => spawnSync(process.execPath, ['--import', refuse, BIN, ...words], options);
  expectOneLine(without(...SERVE.slice(2), '--data', 'hub'), 'database library can’t be loaded');
  expectOneLine(without('restore', 'notes.txt', '--data', 'hub'), 'database library can’t be loaded');
  expect(existsSync(join(options.cwd, 'hub'))).toBe(false);
  expect(without('policy').status).toBe(0);
});

test('a command is named in the form that works for this install', async () => {
  const { cwd, env } = atHome();
  await running(SERVE, { env }).prints(`run: node ${BIN} service install`);
  symlinkSync(BIN, join(cwd, 'porchlight'));
  await running(SERVE, { env: { ...atHome().env, PATH: cwd } }).prints('run: porchlight service install');
});

test('a port that is taken gives one line', async () => {
  const { port } = await serve();
  expectOneLine(run(`serve --host 127.0.0.1 --port ${port}`), `Port ${port} is in use`);
});

test.each(['18.20.5', '20.18.3'])('Node %s is told in one line that it is too old', (old) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${old}'})`;
  for (const program of [BIN, join(BIN, '../porchlight-companion.mjs')]) {
    const result = spawnSync(process.execPath, ['--import', pretend, program, '--version'], { encoding: 'utf8' });
    expectOneLine(result, `needs Node.js 20.19 or later, and this is ${old}`);
  }
});

test.skipIf(process.platform === 'win32')('data goes in the system’s usual folder', async () => {
  const { cwd, env } = atHome();
  const usual = join(
    cwd,
    process.platform === 'darwin' ? 'Library/Application Support' : '.local/share',
    'porchlight/hub',
  );
  await running(SERVE, { env }).prints(`with its data in ${usual}\n`);
  expect(existsSync(join(usual, 'hub.sqlite'))).toBe(true);
});

test.for(['SIGINT', 'SIGTERM'])('the hub stops quietly on %s, even if it comes twice', async (signal) => {
  const hub = running(SERVE, { env: atHome().env });
  await hub.prints(LAST_WORDS);
  const greeting = hub.printed;
  hub.signal(signal);
  hub.signal(signal);
  expect(await hub.ended).toBe(0);
  expect(hub.printed).toBe(greeting);
});

test('Ctrl+C at the password prompt changes nothing and shows no stack trace', async (context) => {
  needPrograms(context, 'script');
  const hub = await serve();
  const parent = await firstParent(hub);
  const prompt = inTerminal([process.execPath, BIN, 'reset-password', '--data', hub.data]);
  await prompt.prints('New password for Alex');
  prompt.type(`half a new passw${CTRL_C}`);
  expect(await prompt.ended).not.toBe(0);
  expect(prompt.printed.trim().split('\n').length).toBeLessThanOrEqual(2);
  expect(await parent.devices(), 'a new password would have signed them out').toEqual([]);
});

test('the QR code scans as the printed link, in a dark terminal and a light one', async (context) => {
  needPrograms(context, 'script');
  const hub = inTerminal([...SERVE, '--public-url', 'http://192.168.100.200:7847'], { env: atHome().env });
  await hub.prints(LAST_WORDS);
  const [link] = hub.printed.match(/http\S+setup\?token=\S+/);
  expect(scanTerminal(hub.printed, { ink: 220, paper: 20 })).toBe(link);
  expect(scanTerminal(hub.printed, { ink: 20, paper: 255 })).toBe(link);
  hub.type(CTRL_C);
  expect(await hub.ended).toBe(0);
});

test('a service’s log gets no QR code', async () => {
  const hub = await serve({ args: ['--public-url', 'http://192.168.100.200:7847'] });
  await expect.poll(() => hub.log).toContain(LAST_WORDS);
  expect(hub.log).not.toContain('█');
});
