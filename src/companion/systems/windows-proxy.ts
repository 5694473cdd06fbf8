import type { SystemProxy } from '../../detection/snapshot.ts';

/** In a connection's settings: a version, a counter, these flags, and then the length of the proxy's address. */
const FLAGS_AT = 8;
const ADDRESS_LENGTH_AT = 12;
const USES_PROXY = 2;
const USES_SCRIPT = 4;

/** One value from `reg query`, whose names and types are never translated. */
export function registryValue(output: string, name: string): string | undefined {
  return new RegExp(`^ +${name} +REG_\\w+ +(\\S.*)`, 'im').exec(output)?.[1]?.trim();
}

/**
 * From `reg query /s` of the Internet Settings key. A dialled connection or built-in VPN has settings of its own,
 * which apply while it is among the `connected`.
 */
export function parseWindowsProxy(output: string, connected: string[] = []): SystemProxy {
  const own = connectionProxies(valuesOf(output, '\\Internet Settings\\Connections'));
  const inUse = own.find(
    ({ name, mode }) => mode !== 'none' && connected.map(asciiOutline).includes(asciiOutline(name)),
  );
  if (inUse) return inUse.mode;

  const shared = valuesOf(output, '\\CurrentVersion\\Internet Settings');
  if (registryValue(shared, 'AutoConfigURL')) return 'script';
  return registryValue(shared, 'ProxyEnable') === '0x1' && registryValue(shared, 'ProxyServer') ? 'fixed' : 'none';
}

function valuesOf(output: string, keyEnding: string): string {
  const isKey = (section: string): boolean =>
    section.split(/\r?\n/, 1).join().toLowerCase().endsWith(keyEnding.toLowerCase());
  return output.split(/^(?=HKEY_)/m).find(isKey) ?? '';
}

function connectionProxies(values: string): { name: string; mode: SystemProxy }[] {
  return [...values.matchAll(/^ {4}(.+?) {4}REG_BINARY {4}([\dA-F]{32,})/gim)].map(([, name = '', hex = '']) => {
    const settings = Buffer.from(hex, 'hex');
    const flags = settings.readUInt32LE(FLAGS_AT);
    if (flags & USES_SCRIPT) return { name, mode: 'script' };
    return { name, mode: flags & USES_PROXY && settings.readUInt32LE(ADDRESS_LENGTH_AT) > 0 ? 'fixed' : 'none' };
  });
}

/** `reg` prints names in the console's code page, so only their ASCII can be compared. */
const asciiOutline = (name: string): string => name.replace(/(?:[^ -~]|\?)+/g, '?').toLowerCase();
