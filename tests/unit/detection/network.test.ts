import { expect, test } from 'vitest';
import { EMPTY_BASELINE, learn } from '../../../src/detection/addresses.ts';
import { sameNetwork, uplinksUnder } from '../../../src/detection/network.ts';

const wifi = (mac?, rest = {}) => ({
  name: 'wlan0',
  addresses: ['192.168.1.20/24'],
  router: { address: '192.168.1.1', mac },
  ...rest,
});
const HOME = '02:00:00:00:00:01';
const FRIEND = '02:00:00:00:00:02';
const tunnel = { name: 'tun0', addresses: ['10.8.0.2/24'], router: { address: '10.8.0.1' } };
const docker = { name: 'docker0', kind: 'bridge', addresses: ['172.17.0.1/16'] };
const cable = { name: 'eth0', addresses: ['192.168.7.4/24'], router: { address: '192.168.7.1', mac: FRIEND } };

const local = (addresses) => addresses.map((address) => ({ address, key: address }));
const withCompanion = (...interfaces) =>
  uplinksUnder({ baseline: EMPTY_BASELINE, snapshot: { platform: 'linux', interfaces } });
const withWebRtc = (...addresses) => uplinksUnder({ baseline: EMPTY_BASELINE, local: local(addresses) });

test.each([
  ['a VPN coming up', withCompanion(wifi(HOME), tunnel)],
  ['a second cable', withCompanion(wifi(HOME), cable)],
  ['an empty neighbour cache', withCompanion(wifi())],
  ['a VPN taking the default route away', withCompanion(wifi(HOME, { router: undefined }), tunnel)],
  ['a new lease elsewhere in a large subnet', withCompanion(wifi(HOME, { addresses: ['192.168.3.9/22'] }))],
  ['losing the companion', withWebRtc('192.168.1.20', '10.8.0.2')],
])('%s is not a move', (_, links) => {
  expect(sameNetwork(withCompanion(wifi(HOME)), links)).toBe(true);
});

test('two homes with the same subnet differ by their routers', () => {
  expect(sameNetwork(withCompanion(wifi(HOME)), withCompanion(wifi(FRIEND)))).toBe(false);
});

test('what travels with the computer does not make two networks one', () => {
  expect(sameNetwork(withCompanion(wifi(HOME), tunnel, docker), withCompanion(cable, tunnel, docker))).toBe(false);
  const carried = ['10.8.0.2', '172.17.0.1', '100.101.7.8'];
  expect(sameNetwork(withWebRtc('192.168.1.20', ...carried), withWebRtc('192.168.7.4', ...carried))).toBe(false);
});

test('a bridge with a router is a link', () => {
  expect(withCompanion(wifi(HOME, { name: 'br0', kind: 'bridge' }))).toEqual(withCompanion(wifi(HOME)));
});

test('an IPv6-only network is known by its prefix, with or without the companion', () => {
  const links = withCompanion({ name: 'en0', addresses: ['192.0.0.2/32', '2001:db8:0:1::5/64'] });
  expect(sameNetwork(links, withWebRtc('192.0.0.2', '2001:db8:0:1::77'))).toBe(true);
  expect(sameNetwork(links, withWebRtc('192.0.0.2', '2001:db8:0:2::77'))).toBe(false);
});

test('a tunnel that outlives the Wi-Fi names no network', () => {
  const baseline = learn({ baseline: EMPTY_BASELINE, local: local(['192.168.1.20', '10.8.0.2']) });
  expect(uplinksUnder({ baseline, local: local(['10.8.0.2']) })).toEqual([]);
  expect(withCompanion(wifi(HOME, { up: false }), tunnel)).toEqual([]);
});
