import { expect, test } from 'vitest';
import { EMPTY_BASELINE } from '../../../src/detection/addresses.ts';
import { endsEpisode, judge } from '../../../src/detection/judge.ts';

const snapshot = {
  platform: 'linux',
  interfaces: [{ name: 'wlan0', addresses: ['192.168.1.20/24'] }],
  internetVia: 'wlan0',
};
const inFirefox = (mode, signals = {}, openedBy?) =>
  judge({ baseline: EMPTY_BASELINE, proxy: { mode, managed: false, partial: true }, ...signals }, openedBy);

test('where proxies can go round the setting, finding no VPN says so and is less sure', () => {
  expect(inFirefox('system', { snapshot })).toMatchObject({
    status: 'none',
    confidence: 'medium',
    reasons: ['no_tunnel', 'extensions_unchecked'],
  });
});

test('a proxy in the setting itself is as sure there as anywhere', () => {
  expect(inFirefox('fixed_servers')).toMatchObject({ confidence: 'high', reasons: ['browser_proxy'] });
});

test('with no addresses to check, a proxy going off ends its own episode and no other', () => {
  expect(inFirefox('system', {}, 'browser_proxy').status).toBe('unknown');
  expect(endsEpisode(inFirefox('system', {}, 'browser_proxy'))).toBe(true);
  expect(endsEpisode(inFirefox('system', {}, 'companion'))).toBe(false);
});

const probed = (proxied, mode, systemProxy = 'none') =>
  judge({ baseline: EMPTY_BASELINE, proxy: { mode, managed: false, proxied }, snapshot: { ...snapshot, systemProxy } });

test('a request that goes through a proxy which no setting explains is an extension’s', () => {
  expect(probed(true, 'system')).toMatchObject({ confidence: 'high', reasons: ['browser_proxy'] });
  expect(probed(true, 'direct', 'fixed').reasons).toEqual(['browser_proxy']);
  expect(probed(true, 'system', 'fixed').reasons).toEqual(['system_proxy']);
  expect(probed(false, 'system')).toMatchObject({ confidence: 'high', reasons: ['no_tunnel'] });
});

test.each([
  ['system', 'managed'],
  ['system', 'auto_detect'],
  ['auto_detect', 'none'],
])('a network’s own proxy (%s, %s) raises no notice, and leaves extensions unchecked', (mode, systemProxy) => {
  expect(probed(true, mode, systemProxy)).toMatchObject({
    status: 'none',
    reasons: expect.arrayContaining(['extensions_unchecked']),
  });
});
