import { expect, test } from 'vitest';
import {
  environmentProxy,
  parseGnomeProxy,
  parseKdeProxy,
  proxySource,
} from '../../../src/companion/systems/linux-proxy.ts';
import { parseMacProxy } from '../../../src/companion/systems/macos-output.ts';
import { parseWindowsProxy } from '../../../src/companion/systems/windows-proxy.ts';

test.each([
  ['ubuntu:GNOME', 'gnome'],
  ['X-Cinnamon', 'gnome'],
  ['KDE', 'kde'],
  ['XFCE', 'environment'],
  [undefined, 'environment'],
])('the desktop %s keeps its proxy in: %s', (XDG_CURRENT_DESKTOP, source) => {
  expect(proxySource({ XDG_CURRENT_DESKTOP })).toBe(source);
});

test.each([
  ['none', '', 'proxy.test', 'none'],
  ['manual', '', '', 'none'],
  ['manual', '', 'proxy.test', 'fixed'],
  ['auto', '', '', 'auto_detect'],
  ['auto', 'http://proxy.test/p.pac', '', 'script'],
])('GNOME mode %s with script "%s" and host "%s" is %s', (mode, script, host, expected) => {
  const settings = [` autoconfig-url '${script}'`, ` mode '${mode}'`, ".http host ''", `.socks host '${host}'`];
  expect(parseGnomeProxy(settings.map((line) => `org.gnome.system.proxy${line}\n`).join(''))).toBe(expected);
});

test.each([
  ['ProxyType=0\nhttpProxy=http://proxy.test 8080', 'none'],
  ['ProxyType=1\nhttpProxy=\nsocksProxy=proxy.test 1080', 'fixed'],
  ['ProxyType=1\nhttpProxy=\n\n[Other]\nsocksProxy=proxy.test 1080', 'none'],
  ['ProxyType[$i]=1\nhttpProxy=http://proxy.test 8080', 'managed'],
  ['Proxy Config Script[$e]=http://proxy.test/p.pac\nProxyType=2', 'script'],
  ['ProxyType=3', 'auto_detect'],
  ['ProxyType=4\nhttpProxy=SET', 'fixed'],
  ['ProxyType=4\nhttpProxy=UNSET', 'none'],
])('KDE settings %j are %s', (settings, expected) => {
  expect(parseKdeProxy(`ProxyUrlDisplayFlags=15\n\n[Proxy Settings]\n${settings}\n`, { SET: 'proxy.test' })).toBe(
    expected,
  );
});

test.each([
  [{}, 'none'],
  [{ http_proxy: '' }, 'none'],
  [{ HTTPS_PROXY: 'proxy.test:8080' }, 'fixed'],
  [{ all_proxy: 'proxy.test:8080', no_proxy: '*' }, 'none'],
  [{ auto_proxy: '' }, 'auto_detect'],
  [{ auto_proxy: 'http://proxy.test/p.pac' }, 'script'],
])('the environment %j is %s', (environment, expected) => {
  expect(environmentProxy(environment)).toBe(expected);
});

test.each([
  [['HTTPEnable : 0', 'HTTPProxy : proxy.test'], 'none'],
  [['SOCKSEnable : 1', 'SOCKSProxy : proxy.test'], 'fixed'],
  [['ProxyAutoConfigEnable : 1', 'ProxyAutoConfigURLString : http://proxy.test/p.pac'], 'script'],
  [['ProxyAutoConfigEnable : 1', 'ProxyAutoDiscoveryEnable : 1'], 'auto_detect'],
  [['__SCOPED__ : <dictionary> {', '  en5 : <dictionary> {', '    HTTPEnable : 1', '  }', '}'], 'none'],
])('macOS settings %j are %s', (lines, expected) => {
  expect(parseMacProxy(`<dictionary> {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`)).toBe(expected);
});

test.each([
  [['ProxyEnable    REG_DWORD    0x0', 'ProxyServer    REG_SZ    proxy.test:8080'], 'none'],
  [['ProxyEnable    REG_DWORD    0x1', 'ProxyServer    REG_SZ    proxy.test:8080'], 'fixed'],
  [['AutoConfigURL    REG_SZ    ', 'ProxyEnable    REG_DWORD    0x0'], 'none'],
  [['AutoConfigURL    REG_SZ    http://proxy.test/p.pac'], 'script'],
])('Windows settings %j are %s', (lines, expected) => {
  const key = 'HKEY_CURRENT_USER\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings';
  expect(parseWindowsProxy(`\r\n${key}\r\n${lines.map((line) => `    ${line}\r\n`).join('')}`)).toBe(expected);
});

const SETTINGS = 'HKEY_CURRENT_USER\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings';

/** `reg query /s`, with one connection whose proxy is `a:80`. */
const withConnection = (name, flags) =>
  [
    '',
    SETTINGS,
    '    ProxyEnable    REG_DWORD    0x0',
    '',
    `${SETTINGS}\\Connections`,
    `    ${name}    REG_BINARY    4600000007000000${flags}00000004000000613A383000000000`,
    '',
    `${SETTINGS}\\Wpad`,
    '    AutoConfigURL    REG_SZ    http://elsewhere.test/',
  ].join('\r\n');

test.each([
  ['Home DSL', '03', ['Home DSL'], 'fixed'],
  ['Home DSL', '05', ['Home DSL'], 'script'],
  ['Home DSL', '09', ['Home DSL'], 'none'],
  ['Home DSL', '03', ['Office'], 'none'],
  ['Conexi\ufffdn', '03', ['Conexión'], 'fixed'],
])('the Windows connection %s with flags %s, while %j is connected, is %s', (name, flags, connected, expected) => {
  expect(parseWindowsProxy(withConnection(name, flags), connected)).toBe(expected);
});
