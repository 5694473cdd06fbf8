import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchSystem } from '../../../src/companion/watch.ts';

vi.mock('../../../src/companion/systems/routes.ts', () => ({ findSource: async () => ({}) }));

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

async function settledWatch(traits = {}) {
  const state = { mark: 'home', via: 'wlan0', proxy: 'none' };
  const system = {
    platform: 'linux',
    readNetwork: vi.fn(async () => ({ interfaces: [], internetVia: state.via })),
    readProxy: async () => state.proxy,
    proxyMark: () => state.proxy,
    ...traits,
  };
  const heard = [];
  const listener = {
    onSnapshot: ({ internetVia, systemProxy }) => heard.push(`${internetVia} ${systemProxy}`),
    onFailure: () => heard.push('failure'),
  };
  const watch = watchSystem(system, listener, async () => state.mark);
  await wait(10);
  system.readNetwork.mockClear();
  return { state, system, heard, watch };
}

test('no tool runs and nothing is reported while nothing changes', async () => {
  const { system, heard } = await settledWatch();
  await wait(300);
  expect(system.readNetwork).not.toHaveBeenCalled();
  expect(heard).toEqual(['wlan0 none']);
});

test('a change is reported at the next poll', async () => {
  const { state, heard } = await settledWatch();
  Object.assign(state, { mark: 'vpn', via: 'tun0' });
  await wait(1.5);
  expect(heard).toEqual(['wlan0 none', 'tun0 none']);
});

test('a new proxy is reported without listing the interfaces again', async () => {
  const { state, system, heard } = await settledWatch();
  state.proxy = 'fixed';
  await wait(1.5);
  expect(heard.at(-1)).toBe('wlan0 fixed');
  expect(system.readNetwork).not.toHaveBeenCalled();
});

test('a change that no mark shows is found after a short sleep', async () => {
  const { state, heard } = await settledWatch();
  state.via = 'eth0';
  vi.setSystemTime(60_000);
  await wait(1.5);
  expect(heard.at(-1)).toBe('eth0 none');
});

test('a refresh is answered even when nothing has changed, and starts no second loop', async () => {
  const { heard, watch } = await settledWatch();
  watch.refresh();
  watch.refresh();
  await wait(0.1);
  expect(heard).toEqual(Array(2).fill('wlan0 none'));
  expect(vi.getTimerCount()).toBe(1);
});

test('a failing read is reported once, and the snapshot again when it recovers', async () => {
  const { state, system, heard } = await settledWatch();
  system.readNetwork.mockRejectedValueOnce(new Error('busy')).mockRejectedValueOnce(new Error('busy'));
  state.mark = 'moved';
  await wait(20);
  expect(heard).toEqual(['wlan0 none', 'failure', 'wlan0 none']);
});

test('costly tools run for a thorough refresh, and a routine one is answered without them', async () => {
  const { system, heard, watch } = await settledWatch({ costlyTools: { rereadAfter: 7_200_000 } });
  await wait(3600);
  watch.refresh();
  await wait(0.1);
  expect([heard.length, system.readNetwork.mock.calls.length]).toEqual([2, 0]);
  watch.refresh(true);
  await wait(0.1);
  expect([heard.length, system.readNetwork.mock.calls.length]).toEqual([3, 1]);
});

const slowly = (listing) => () => new Promise((resolve) => setTimeout(resolve, 14_000, listing));

test('while the tools are slow each request is answered within the extension’s 8 s, and their answer follows', async () => {
  const readNetwork = slowly({ interfaces: [], internetVia: 'wlan0' });
  const system = { platform: 'win32', readNetwork, readProxy: async () => 'fixed', proxyMark: () => '' };
  const heard = [];
  const watch = watchSystem(system, { onSnapshot: (snapshot) => heard.push(snapshot) }, async () => 'home');
  await wait(5);
  expect(heard).toMatchObject([{ namesOnly: true, systemProxy: 'fixed' }]);

  for (let request = 0; request < 8; request++) {
    const before = heard.length;
    watch.refresh();
    await wait(5);
    expect(heard.length).toBeGreaterThan(before);
  }
  const fromTools = heard.slice(heard.findIndex(({ namesOnly }) => !namesOnly));
  expect(new Set(fromTools.map(({ internetVia }) => internetVia))).toEqual(new Set(['wlan0']));
});

test('a proxy that was read in passing, and put back before its mark moved, does not stand', async () => {
  const { state, heard, watch } = await settledWatch({ proxyMark: () => '' });
  state.proxy = 'fixed';
  watch.refresh();
  await wait(0.1);
  state.proxy = 'none';
  await wait(10);
  expect(heard).toEqual(['wlan0 none', 'wlan0 fixed', 'wlan0 none']);
});

test('a refresh just after a move doesn’t take the place of the read that lets the network settle', async () => {
  const { state, heard, watch } = await settledWatch();
  state.mark = 'moved';
  await wait(1.5);
  watch.refresh();
  await wait(0.1);
  state.via = 'eth0';
  await wait(10);
  expect(heard.at(-1)).toBe('eth0 none');
});
