import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { encodeFrame, frameDecoder } from '../../src/companion/framing.ts';
import { judgeSnapshot } from '../../src/detection/judge.ts';
import { COMPANION_PROTOCOL, FromCompanion } from '../../src/protocol/companion.ts';
import { createNamespace, needNamespaces } from '../support/namespace.ts';

const scratch = mkdtempSync(join(tmpdir(), 'porchlight-'));
const bundle = join(scratch, 'porchlight-companion.mjs');
const HUB = 'http://127.0.0.1:7847';
const HELLO = { type: 'hello', protocol: COMPANION_PROTOCOL, hub: HUB, hubId: 'hub-id', deviceId: 'device-id' };

const WIFI = `
  ip link add wlan0 type veth peer name air
  ip address add 192.168.1.20/24 dev wlan0
  ip link set air up
  ip link set wlan0 up
  ip route add default via 192.168.1.1
  ip neighbour add 192.168.1.1 lladdr 02:00:00:00:00:01 dev wlan0`;

const STAND_IN_HUB = `
  require('node:http').createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    if (request.method === 'GET') {
      const paired = request.url.endsWith('device-id');
      return response.end(JSON.stringify({ service: 'porchlight', hubId: 'hub-id', time: Date.now(), version: '1', paired }));
    }
    if (body === 'redirect') return response.writeHead(307, { location: '/elsewhere' }).end();
    if (body === 'slow') {
      const dripping = setInterval(() => response.write('.'), 1000);
      return setTimeout(() => { clearInterval(dripping); response.end('done'); }, 11_000);
    }
    if (body === 'huge') return response.end('x'.repeat(2_000_000));
    if (body === 'grows when quoted') return response.end('"'.repeat(600_000));
    response.end([request.url, request.headers['content-type'], body.length].join(' '));
  }).listen(7847, '127.0.0.1', () => console.log('ready'));`;

let computer: Awaited<ReturnType<typeof createNamespace>>;
let home: string;

const ownFile = (name) => join(home, '.local/share/porchlight-companion', name);

beforeAll(() => build({ configFile: 'vite.companion.config.ts', logLevel: 'silent', build: { outDir: scratch } }));
afterAll(() => rmSync(scratch, { recursive: true }));

beforeEach(async (context) => {
  needNamespaces(context);
  home = mkdtempSync(join(scratch, 'home-'));
  computer = await createNamespace();
  computer.run(WIFI);
  expect(command('install', '--user-data-dir', join(home, 'profile')).status).toBe(0);
  return () => computer.close();
});

function command(...args) {
  const [program, ...rest] = [...computer.enter, 'env', '-i', `HOME=${home}`, process.execPath, bundle, ...args];
  return spawnSync(program, rest, { encoding: 'utf8' });
}

/** Starts the installed launcher as a browser does, with no PATH. */
function startHost({ environment = [], wrapper = [] } = {}) {
  const host = computer.start([
    ...wrapper,
    'env',
    '-i',
    `HOME=${home}`,
    ...environment,
    ownFile('porchlight-companion'),
  ]);
  const messages = [];
  const decode = frameDecoder();
  let log = '';
  host.stdout.on('data', (chunk) => messages.push(...decode(chunk).map(({ message }) => FromCompanion.parse(message))));
  host.stderr.on('data', (chunk) => {
    log += chunk;
  });
  onTestFinished(() => expect(log).toBe(''));
  const snapshot = () => messages.findLast(({ type }) => type === 'snapshot')?.snapshot;
  const send = (message) => host.stdin.write(encodeFrame(message));
  send(HELLO);
  return {
    process: host,
    messages,
    send,
    snapshot,
    reaches: (reason) => expect.poll(() => snapshot() && judgeSnapshot(snapshot()).reasons).toEqual([reason]),
  };
}

/** A tun device has no carrier until a program holds it open. */
async function openTunnel(name) {
  const holder = computer.start(['openvpn', '--dev', name, '--dev-type', 'tun', '--local', '127.0.0.1', '--verb', '0']);
  await expect.poll(() => computer.run('ip -brief link')).toContain(name);
  computer.run(`ip address add 10.8.0.2/24 dev ${name}; ip link set ${name} up`);
  return holder;
}

async function startHub() {
  const hub = computer.start([process.execPath, '-e', STAND_IN_HUB]);
  await once(hub.stdout, 'data');
  return hub;
}

test('hello brings a snapshot of this namespace, with its router', async () => {
  const host = startHost();
  await host.reaches('no_tunnel');
  expect(host.messages[0]).toEqual({ type: 'hello', protocol: COMPANION_PROTOCOL });
  expect(host.snapshot()).toMatchObject({ internetVia: 'wlan0', systemProxy: 'none' });
  expect(host.snapshot().interfaces).toMatchObject([
    { name: 'lo' },
    { name: 'air' },
    { name: 'wlan0', router: { address: '192.168.1.1', mac: '02:00:00:00:00:01' } },
  ]);
});

test.for([
  ['two half routes', 'ip route add 0.0.0.0/1 dev holiday; ip route add 128.0.0.0/1 dev holiday'],
  [
    'policy routing behind a kill switch',
    `ip route add default dev holiday table 51820
     ip rule add not fwmark 51820 table 51820
     ip rule add table main suppress_prefixlength 0
     nft 'add table inet guard; add chain inet guard out { type filter hook output priority 0; policy drop; }'`,
  ],
  ['an IPv6 route alone', 'ip address add 2001:db8::2/64 dev holiday nodad; ip -6 route add default dev holiday'],
])('a tunnel is pushed as it comes up, takes the traffic by %s, and ends', async ([, routing]) => {
  const host = startHost();
  await host.reaches('no_tunnel');
  const tunnel = await openTunnel('holiday');
  await host.reaches('tunnel_beside_traffic');
  computer.run(routing);
  await host.reaches('tunnel_carries_traffic');
  expect(JSON.parse(command('check', '--json').stdout)).toMatchObject({
    confidence: 'high',
    message: 'VPN detected - monitoring may be limited',
  });
  tunnel.kill('SIGKILL');
  await host.reaches('no_tunnel');
});

test('losing the network is pushed as offline', async () => {
  const host = startHost();
  await host.reaches('no_tunnel');
  computer.run('ip link set wlan0 down');
  await host.reaches('offline');
});

test('without the ip program a tunnel is still found', async () => {
  await openTunnel('holiday');
  computer.run('ip route replace default dev holiday');
  const withoutIp = ['unshare', '--mount', 'sh', '-c', 'mount --bind /dev/null "$(command -v ip)" && exec "$@"', 'sh'];
  const host = startHost({ wrapper: withoutIp });
  await host.reaches('tunnel_carries_traffic');
  expect(host.snapshot().interfaces.find(({ name }) => name === 'holiday').kind).toBe('raw-ip');
});

test('watching sends no packet', async () => {
  computer.run(`nft 'add table inet count; add chain inet count out { type filter hook output priority 0; }'
    nft add rule inet count out meta l4proto != ipv6-icmp counter`);
  await startHost().reaches('no_tunnel');
  expect(computer.run('nft list table inet count')).toContain('packets 0 ');
});

test('a desktop proxy is pushed as a mode, without its host', async () => {
  const host = startHost({ environment: ['XDG_CURRENT_DESKTOP=KDE'] });
  await host.reaches('no_tunnel');
  mkdirSync(join(home, '.config'));
  writeFileSync(join(home, '.config/kioslaverc'), '[Proxy Settings]\nProxyType=1\nsocksProxy=proxy.test 1080\n');
  await host.reaches('system_proxy');
  expect(JSON.stringify(host.messages)).not.toContain('proxy.test');
});

test('the relay posts to the hub past any proxy, follows no redirect, and bounds the reply', async () => {
  const host = startHost({ environment: ['http_proxy=http://127.0.0.1:9', 'NODE_USE_ENV_PROXY=1'] });
  const relay = async (id, body) => {
    host.send({ type: 'relay', id, body });
    await expect.poll(() => host.messages.some((message) => message.id === id)).toBe(true);
    return host.messages.find((message) => message.id === id);
  };
  expect(await relay(1, 'sealed')).toMatchObject({ code: 'hub_unreachable' });
  await startHub();
  expect(await relay(2, 'x'.repeat(4_000_000))).toMatchObject({
    status: 200,
    body: '/api/sync application/jose 4000000',
  });
  expect(await relay(3, 'redirect')).toMatchObject({ status: 307 });
  expect(await relay(4, 'huge')).toMatchObject({ code: 'reply_too_large' });
  expect(await relay(5, 'grows when quoted')).toMatchObject({ code: 'reply_too_large' });
  expect(await relay(6, 'slow'), 'a slow exchange isn’t cut short').toMatchObject({
    body: expect.stringMatching(/done$/),
  });
});

test('the host outlives garbage, forgets its hub on request, and ends with the port', async () => {
  const host = startHost();
  await host.reaches('no_tunnel');
  expect(statSync(ownFile('link.json')).mode & 0o777).toBe(0o600);
  host.process.stdin.write(encodeFrame('garbage').fill(0xff, 4));
  await expect.poll(() => host.messages).toContainEqual({ type: 'error', code: 'bad_message' });
  host.send({ type: 'forget' });
  await expect.poll(() => host.messages).toContainEqual({ type: 'forgotten' });
  expect(existsSync(ownFile('link.json'))).toBe(false);
  host.process.stdin.end();
  expect(await once(host.process, 'exit')).toEqual([0, null]);
});

test('doctor tests the saved hub and the real launcher, and names the one that fails', async () => {
  const failing = () => {
    const { stdout, status } = command('doctor', '--json');
    const failed = JSON.parse(stdout).findings.filter(({ result }) => result === 'failed');
    return { status, checks: failed.map(({ link }) => link) };
  };
  await startHost().reaches('no_tunnel');
  expect(failing()).toEqual({ status: 1, checks: ['reachable'] });

  await startHub();
  const { stdout, status } = command('doctor');
  expect([status, stdout.match(/^ok/gm).length]).toEqual([0, 6]);
  expect(stdout).not.toMatch(/127\.0|hub-id|device-id/);

  rmSync(ownFile('porchlight-companion.mjs'));
  expect(failing()).toEqual({ status: 1, checks: ['companion'] });
});

test('a mistake on the command line gives one line', () => {
  const { stderr, status } = command('check', '--from', join(home, 'none.json'));
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Can’t check .* no such file\.\n$/);
});
