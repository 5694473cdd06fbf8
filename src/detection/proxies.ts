import type { Snapshot } from './snapshot.ts';
import { detectedVerdict, type Verdict } from './verdict.ts';

/** The browser's own setting. */
export interface BrowserProxy {
  /** Chromium's name for it. */
  mode: string;
  /** A policy set it. */
  managed: boolean;
  /** It is a script that couldn't be read. */
  unread?: boolean;
  /** In Firefox, whether a request to the internet would go through a proxy, whoever chose it. */
  proxied?: boolean;
  /** Extensions can go round the setting, and that couldn't be checked. */
  partial?: boolean;
}

interface Settings {
  proxy?: BrowserProxy;
  snapshot?: Snapshot;
}

type ProxyInUse = 'browser_proxy' | 'system_proxy' | 'managed_proxy';

const namesProxy = ({ mode }: BrowserProxy): boolean => mode === 'fixed_servers' || mode === 'pac_script';

export const browserSetsProxy = (proxy: BrowserProxy | undefined): boolean =>
  proxy !== undefined && (namesProxy(proxy) || proxy.proxied === true);

export const systemSetsProxy = (snapshot: Snapshot | undefined): boolean =>
  snapshot?.systemProxy === 'fixed' || snapshot?.systemProxy === 'script';

/** Auto-detection is no sign of a proxy: Windows has it on from the start. */
function autoDetects({ proxy, snapshot }: Settings): boolean {
  return proxy?.mode === 'auto_detect' || (proxy?.mode === 'system' && snapshot?.systemProxy === 'auto_detect');
}

export function proxyInUse({ proxy, snapshot }: Settings): ProxyInUse | undefined {
  if (proxy && namesProxy(proxy)) return proxy.managed ? 'managed_proxy' : 'browser_proxy';
  if (!proxy || proxy.mode === 'system') {
    if (systemSetsProxy(snapshot)) return 'system_proxy';
    if (snapshot?.systemProxy === 'managed') return 'managed_proxy';
  }
  return proxy?.proxied && !autoDetects({ proxy, snapshot }) ? 'browser_proxy' : undefined;
}

/** Behind a proxy that raises no notice, such as a school's, an extension's can't be told from it. */
export function extensionsUnchecked({ proxy }: Settings): boolean {
  return Boolean(proxy?.partial || proxy?.proxied);
}

/** A script that nobody has read may send everything the ordinary way. */
export function proxyVerdict(inUse: 'browser_proxy' | 'system_proxy', { proxy, snapshot }: Settings): Verdict {
  const unread = inUse === 'browser_proxy' ? proxy?.unread : snapshot?.systemProxy === 'script';
  if (!unread || proxy?.proxied) return detectedVerdict('high', 'proxy_settings', inUse);
  return { ...detectedVerdict('medium', 'proxy_settings', inUse), reasons: [inUse, 'script_unread'] };
}
