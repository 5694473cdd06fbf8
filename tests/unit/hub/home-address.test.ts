import { expect, test } from 'vitest';
import { homeAddress } from '../../../src/hub/http/home-address.ts';

const link = (address, netmask = '255.255.255.0') => [
  { address, netmask, family: 'IPv4', internal: address.startsWith('127.') },
];

test('the hub prints its home address, not a bridge’s or a tunnel’s', () => {
  const others = {
    lo: link('127.0.0.1'),
    docker0: link('172.17.0.1'),
    office: link('192.168.9.2', '255.255.255.255'),
    'Ethernet 2': link('192.168.56.1'),
  };
  expect(homeAddress({ ...others, wlan0: link('10.0.0.23') })).toBe('10.0.0.23');
});

test('with no network the hub prints loopback', () => {
  expect(homeAddress({ lo: link('127.0.0.1') })).toBe('127.0.0.1');
});
