import { spawn } from 'node:child_process';
import { isLive } from '../../detection/snapshot.ts';
import { HOUR, MINUTE } from '../../time/time.ts';
import type { System } from './system.ts';
import { runTool, windowsTool } from './tool.ts';
import { parseWindowsInterfaces } from './windows-output.ts';
import { parseWindowsProxy, registryValue } from './windows-proxy.ts';
import { ADAPTERS_SCRIPT, PROXY_WATCH_SCRIPT, powerShellArguments, SETTINGS_KEY } from './windows-scripts.ts';

const POWERSHELL = 'WindowsPowerShell\\v1.0\\powershell.exe';
const LOCKS_KEY = 'Microsoft\\Internet Explorer\\Control Panel';

/** Where PowerShell may not run, so that nothing watches the setting. */
const PROXY_POLL = 30 * MINUTE;

const query = (...args: string[]): Promise<string | undefined> => runTool(windowsTool('reg.exe'), ['query', ...args]);

export const windows: System = {
  platform: 'win32',
  costlyTools: { rereadAfter: 2 * HOUR },

  async readNetwork() {
    const [adapters, arp] = await Promise.all([
      runTool(windowsTool(POWERSHELL), powerShellArguments(ADAPTERS_SCRIPT)),
      runTool(windowsTool('arp.exe'), ['-a']),
    ]);
    const interfaces = parseWindowsInterfaces({ adapters, arp });
    return interfaces && { interfaces };
  },

  async readProxy(interfaces) {
    const settings = await query(`HKCU\\Software\\${SETTINGS_KEY}`, '/s');
    if (settings === undefined) return undefined;
    const dialled = interfaces.filter((adapter) => isLive(adapter) && (adapter.kind ?? 'ppp') === 'ppp');
    const mode = parseWindowsProxy(
      settings,
      dialled.map(({ name }) => name),
    );
    return mode !== 'none' && (await isSetByPolicy()) ? 'managed' : mode;
  },

  proxyMark() {
    watcher ??= watchProxy();
    return watcher.running ? `change ${watcher.changes}` : `period ${Math.floor(Date.now() / PROXY_POLL)}`;
  },
};

let watcher: { running: boolean; changes: number } | undefined;

/** Node can't watch the registry. One PowerShell that stays does, where asking `reg` would take thousands a day. */
function watchProxy(): { running: boolean; changes: number } {
  const state = { running: true, changes: 0 };
  const stopped = (): void => {
    state.running = false;
  };
  try {
    const child = spawn(windowsTool(POWERSHELL), powerShellArguments(PROXY_WATCH_SCRIPT), {
      stdio: ['ignore', 'pipe', 'ignore'],
      windowsHide: true,
    });
    child.on('error', stopped).on('close', stopped);
    child.stdout.on('data', () => state.changes++);
    process.once('exit', () => child.kill());
  } catch {
    stopped();
  }
  return state;
}

async function isSetByPolicy(): Promise<boolean> {
  const keys = [
    `HKLM\\Software\\Policies\\${SETTINGS_KEY}`,
    `HKLM\\Software\\Policies\\${LOCKS_KEY}`,
    `HKCU\\Software\\Policies\\${LOCKS_KEY}`,
  ];
  const policy = (await Promise.all(keys.map((key) => query(key)))).join('\n');
  return registryValue(policy, 'ProxySettingsPerUser') === '0x0' || registryValue(policy, 'Proxy') === '0x1';
}
