import { chromiumIds, FIREFOX_ID } from '../../protocol/identity.ts';

export type Policies = Record<string, boolean | number | Record<string, Record<string, string>>>;

export interface Browser {
  name: string;
  engine: 'chromium' | 'gecko';
  /** The page that lists the policies in force. */
  policyPage: string;
  linuxFile: string;
  macDomain: string;
  registryKey: string;
  /** The extension's entry in `ExtensionSettings`. */
  pin: Record<string, string>;
  noPrivateWindows: Policies;
}

export function pinPolicy({ engine, pin }: Browser): Policies {
  const ids = engine === 'gecko' ? [FIREFOX_ID] : chromiumIds();
  return { ExtensionSettings: Object.fromEntries(ids.map((id) => [id, pin])) };
}

const chromiumPolicies = {
  engine: 'chromium',
  pin: { toolbar_pin: 'force_pinned' },
  noPrivateWindows: { IncognitoModeAvailability: 1, BrowserGuestModeEnabled: false },
} as const;

export const BROWSER_IDS = ['chrome', 'chromium', 'edge', 'brave', 'firefox'] as const;

export const BROWSERS: Record<(typeof BROWSER_IDS)[number], Browser> = {
  chrome: {
    ...chromiumPolicies,
    name: 'Chrome',
    policyPage: 'chrome://policy',
    linuxFile: '/etc/opt/chrome/policies/managed/porchlight.json',
    macDomain: 'com.google.Chrome',
    registryKey: 'Google\\Chrome',
  },
  chromium: {
    ...chromiumPolicies,
    name: 'Chromium',
    policyPage: 'chrome://policy',
    linuxFile: '/etc/chromium/policies/managed/porchlight.json',
    macDomain: 'org.chromium.Chromium',
    registryKey: 'Chromium',
  },
  edge: {
    name: 'Edge',
    engine: 'chromium',
    policyPage: 'edge://policy',
    linuxFile: '/etc/opt/edge/policies/managed/porchlight.json',
    macDomain: 'com.microsoft.Edge',
    registryKey: 'Microsoft\\Edge',
    pin: { toolbar_state: 'force_shown' },
    noPrivateWindows: { InPrivateModeAvailability: 1, BrowserGuestModeEnabled: false },
  },
  brave: {
    ...chromiumPolicies,
    name: 'Brave',
    policyPage: 'brave://policy',
    linuxFile: '/etc/brave/policies/managed/porchlight.json',
    macDomain: 'com.brave.Browser',
    registryKey: 'BraveSoftware\\Brave',
    // Brave has a second kind of private window, with Tor.
    noPrivateWindows: { ...chromiumPolicies.noPrivateWindows, TorDisabled: true },
  },
  firefox: {
    name: 'Firefox',
    engine: 'gecko',
    policyPage: 'about:policies',
    linuxFile: '/etc/firefox/policies/policies.json',
    macDomain: 'org.mozilla.firefox',
    registryKey: 'Mozilla\\Firefox',
    pin: { installation_mode: 'allowed', default_area: 'navbar' },
    noPrivateWindows: { DisablePrivateBrowsing: true },
  },
};
