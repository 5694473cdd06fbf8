import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { BROWSER_IDS } from '../../../src/cli/policy/browsers.ts';
import { policyCommand } from '../../../src/cli/policy/command.ts';
import { SYSTEM_IDS } from '../../../src/cli/policy/formats.ts';
import { EXTENSION_ID, FIREFOX_ID } from '../../../src/protocol/identity.ts';
import { listedAs } from '../../support/store-ids.ts';
import { readPlist } from './read-xml.ts';

beforeEach(() => listedAs({}));
afterEach(() => vi.restoreAllMocks());

function policy(browser, system, ...flags) {
  const [stdout, stderr] = [process.stdout, process.stderr].map((to) =>
    vi.spyOn(to, 'write').mockReset().mockReturnValue(true),
  );
  policyCommand()
    .exitOverride()
    .parse(['--browser', browser, '--system', system, ...flags], { from: 'user' });
  return { file: stdout.mock.calls.join(''), advice: stderr.mock.calls.join('') };
}

const pinned = { ExtensionSettings: { [EXTENSION_ID]: { toolbar_pin: 'force_pinned' } } };

test('by default the policy pins the icon and does nothing else', () => {
  const { file, advice } = policy('chrome', 'linux');
  expect(JSON.parse(file)).toEqual(pinned);
  expect(advice).toContain('/etc/opt/chrome/policies/managed/porchlight.json');
  expect(advice).not.toContain('private');
});

test('once a store has given an id, its copy is pinned too', () => {
  listedAs({ chrome: 'c'.repeat(32) });
  expect(Object.keys(JSON.parse(policy('chrome', 'linux').file).ExtensionSettings)).toEqual([
    EXTENSION_ID,
    'c'.repeat(32),
  ]);
});

test('Edge’s advice says where its icon can’t be pinned', () => {
  expect(policy('edge', 'windows').advice).toContain('personal Microsoft account');
});

test('turning off private windows takes guest windows too, and says what it costs', () => {
  const { file, advice } = policy('chromium', 'linux', '--no-private-windows');
  expect(JSON.parse(file)).toEqual({ ...pinned, IncognitoModeAvailability: 1, BrowserGuestModeEnabled: false });
  expect(advice).toContain('A child who needs help');
});

test('Edge gets its own names for the same policies', () => {
  expect(JSON.parse(policy('edge', 'linux', '--no-private-windows').file)).toEqual({
    ExtensionSettings: { [EXTENSION_ID]: { toolbar_state: 'force_shown' } },
    InPrivateModeAvailability: 1,
    BrowserGuestModeEnabled: false,
  });
});

test('Brave keeps its Tor windows unless private windows are turned off', () => {
  expect(JSON.parse(policy('brave', 'linux').file)).toEqual(pinned);
  expect(JSON.parse(policy('brave', 'linux', '--no-private-windows').file).TorDisabled).toBe(true);
});

test('Firefox only places the icon, and the advice says so', () => {
  const { file, advice } = policy('firefox', 'linux');
  expect(JSON.parse(file).policies.ExtensionSettings[FIREFOX_ID].default_area).toBe('navbar');
  expect(advice).toContain('can still move it');
});

test('macOS gets a removable profile for the browser’s preference domain', () => {
  const profile = readPlist(policy('chrome', 'macos', '--no-private-windows').file);
  expect(profile).toMatchObject({
    PayloadType: 'Configuration',
    PayloadContent: [{ PayloadType: 'com.google.Chrome', ...pinned, BrowserGuestModeEnabled: false }],
  });
  expect(profile).not.toHaveProperty('PayloadRemovalDisallowed');
});

test('Firefox’s profile switches policies on', () => {
  expect(readPlist(policy('firefox', 'macos').file).PayloadContent[0].EnterprisePoliciesEnabled).toBe(true);
});

test('Windows gets a registry file with numbers as DWORDs and the pin as JSON text', () => {
  expect(policy('chrome', 'windows', '--no-private-windows').file.split('\r\n')).toEqual([
    'Windows Registry Editor Version 5.00',
    '',
    String.raw`[HKEY_LOCAL_MACHINE\SOFTWARE\Policies\Google\Chrome]`,
    String.raw`"ExtensionSettings"="{\"${EXTENSION_ID}\":{\"toolbar_pin\":\"force_pinned\"}}"`,
    '"IncognitoModeAvailability"=dword:00000001',
    '"BrowserGuestModeEnabled"=dword:00000000',
    '',
  ]);
});

describe.for(BROWSER_IDS)('%s', (browser) => {
  test.for(SYSTEM_IDS)('on %s the child can still remove Porchlight, and the parent can undo the policy', (system) => {
    const { file, advice } = policy(browser, system, '--no-private-windows');
    expect(file).toContain(browser === 'firefox' ? FIREFOX_ID : EXTENSION_ID);
    expect(file).not.toMatch(/_installed|Forcelist|Locked|blocked/i);
    expect(advice).toContain('To undo it');
  });
});

test('an unknown browser is refused with the list of known ones', () => {
  expect(() => policy('safari', 'macos')).toThrow('chrome, chromium, edge, brave, firefox');
});
