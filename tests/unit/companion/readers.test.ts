import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLinuxInterfaces, parseLinuxRoute } from '../../../src/companion/systems/linux-output.ts';
import { parseMacInterfaces } from '../../../src/companion/systems/macos-output.ts';
import { parseWindowsInterfaces } from '../../../src/companion/systems/windows-output.ts';
import { judgeSnapshot } from '../../../src/detection/judge.ts';
import { Snapshot } from '../../../src/detection/snapshot.ts';
import { LINUX, MACOS, WINDOWS, windowsArp } from './tool-output.ts';

const router = { address: '192.168.1.1', mac: '02:0a:00:00:00:01' };

test('Linux interfaces are read with their kind, carrier and router', () => {
  expect(parseLinuxInterfaces(LINUX)).toMatchObject([
    { name: 'wlan0', kind: 'ether', up: true, addresses: ['192.168.1.20/24'], router },
    { name: 'home', kind: 'wireguard', up: true, pointToPoint: true, mtu: 1420, addresses: ['10.66.0.2/32'] },
    { name: 'vnet0', kind: 'tap', up: false },
  ]);
  expect(parseLinuxRoute('[{"dst":"203.0.113.1","dev":"home","table":"51820"}]')).toBe('home');
});

test('macOS interfaces are read with their state, prefix and router', () => {
  expect(parseMacInterfaces(MACOS)).toMatchObject([
    { name: 'lo0', kind: 'loopback', addresses: ['127.0.0.1/8'] },
    { name: 'stf0', up: false },
    { name: 'en0', kind: 'ether', up: true, addresses: ['fe80::5/64', '192.168.1.20/24'], router },
    { name: 'en5', up: false },
    { name: 'utun4', up: true, pointToPoint: true, mtu: 1420, addresses: ['10.2.0.2/32'], router: undefined },
  ]);
});

test('the routing table of an older macOS, with more columns, gives the same router', () => {
  const netstat = 'Destination  Gateway  Flags  Refs  Use  Netif Expire\ndefault  192.168.1.1  UGSc  48  0  en0\n';
  expect(parseMacInterfaces({ ...MACOS, netstat })[2].router).toEqual(router);
});

test('Windows adapters are read whatever language names them', () => {
  expect(parseWindowsInterfaces(WINDOWS)).toMatchObject([
    { name: 'WLAN', kind: 'ether', up: true, addresses: ['fe80::5/64', '192.168.1.20/24'], router },
    { name: 'Подключение 2', kind: 'tun', up: true, router: undefined },
    { name: 'イーサネット', description: 'TAP-Windows Adapter V9', up: false },
    { name: 'Mobilfunk', up: true },
  ]);
});

test('an empty list from PowerShell is a failure, and not a computer with no network', () => {
  expect(parseWindowsInterfaces({ adapters: '[]' })).toBeUndefined();
});

test.each([
  [1400, true],
  [1480, false],
])('a dialled Windows connection with an MTU of %i is a VPN: %s', (mtu, vpnDetected) => {
  const dialled = {
    name: 'Games 5G',
    description: 'Games 5G',
    type: 23,
    status: 1,
    mtu,
    addresses: ['100.64.3.9/32'],
    gateways: [],
  };
  const adapters = JSON.stringify([JSON.parse(WINDOWS.adapters.trim())[0], dialled]);
  const interfaces = parseWindowsInterfaces({ adapters });
  expect(judgeSnapshot({ platform: 'win32', interfaces, internetVia: 'Games 5G' })).toMatchObject({ vpnDetected });
});

test('on Windows an unknown virtual adapter with the route is a VPN, and a modem is not', () => {
  const via = (internetVia) =>
    judgeSnapshot({ platform: 'win32', interfaces: parseWindowsInterfaces(WINDOWS), internetVia });
  expect(via('Подключение 2').vpnDetected).toBe(true);
  expect(via('Mobilfunk').vpnDetected).toBe(false);
});

test.each([
  ['German', 'Schnittstelle', 'Internetadresse       Physische Adresse     Typ', 'dynamisch'],
  ['French', 'Interface\u00a0', 'Adresse Internet      Adresse physique      Type', 'dynamique'],
  ['a code page that does not decode', '\ufffd\ufffd', '\ufffd \ufffd \ufffd', '\ufffd\ufffd'],
])('the Windows neighbour table is read in %s', (_, heading, columns, dynamic) => {
  const [wifi] = parseWindowsInterfaces({ ...WINDOWS, arp: windowsArp(heading, columns, dynamic) });
  expect(wifi.router).toEqual(router);
});

test('a router that is not in the neighbour cache has no hardware address', () => {
  const arp = '? (192.168.1.1) at (incomplete) on en0 ifscope [ethernet]';
  expect(parseMacInterfaces({ ...MACOS, arp })[2].router).toEqual({ address: '192.168.1.1' });
});

const damaged = (text) =>
  fc.oneof(
    fc.constant(text),
    fc
      .tuple(fc.nat(text.length), fc.nat(30), fc.string({ unit: 'binary' }))
      .map(([at, lost, noise]) => text.slice(0, at) + noise + text.slice(at + lost)),
  );

test.each([
  ['linux', parseLinuxInterfaces, LINUX],
  ['darwin', parseMacInterfaces, MACOS],
  ['win32', parseWindowsInterfaces, WINDOWS],
])(
  'on %s, missing output gives no listing and damaged output never gives an invalid one',
  (platform, parse, sample) => {
    expect(parse({})).toBeUndefined();
    const outputs = fc.record(Object.fromEntries(Object.entries(sample).map(([tool, text]) => [tool, damaged(text)])));
    fc.assert(
      fc.property(outputs, (output) => {
        expect(Snapshot.safeParse({ platform, interfaces: parse(output) ?? [] }).error).toBeUndefined();
      }),
      { numRuns: 1000 },
    );
  },
);
