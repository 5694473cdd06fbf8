import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { encodeFrame, frameDecoder } from '../../src/companion/framing.ts';
import { judgeSnapshot } from '../../src/detection/judge.ts';
import { COMPANION_PROTOCOL } from '../../src/protocol/companion.ts';
import { afterwards, cleanUp } from '../support/cleanup.ts';
import { createNamespace, needNamespaces } from '../support/namespace.ts';
import { pretendWindows } from '../support/pretend-windows.ts';
import { needPrograms, programPath } from '../support/programs.ts';

// The built companion runs its Windows scripts in PowerShell 7 on Linux, where a file stands in for the registry.

const WIFI = `
  ip link add wlan0 mtu 1400 type veth peer name air
  ip address add 192.168.1.20/24 dev wlan0
  ip link set air up
  ip link set wlan0 up
  ip route add default via 192.168.1.1`;
const REGISTRY =
  'function Get-ItemProperty { Get-Content (Join-Path $env:SystemRoot registry) | ConvertFrom-StringData | ConvertTo-Json | ConvertFrom-Json }';
const REG = `printf '%s\\n' "$2" | sed s/HKCU/HKEY_CURRENT_USER/; sed 's/\\(.*\\)=/    \\1    REG_SZ    /' "$SystemRoot/registry"`;
const PATIENTLY = { timeout: 60_000 };

beforeEach((context) => {
  needNamespaces(context);
  needPrograms(context, 'pwsh');
});
afterEach(cleanUp);

async function startHost(languageMode) {
  const command = `$ExecutionContext.SessionState.LanguageMode = "${languageMode}"; Invoke-Expression $env:SCRIPT`;
  const windows = pretendWindows({
    powershell: `export SCRIPT='${REGISTRY}'"; $4"; exec '${programPath('pwsh')}' "$1" "$2" "$3" '${command}'`,
    reg: REG,
    arp: 'true',
  });
  const setRegistry = (text) => writeFileSync(join(windows.root, 'registry'), text);
  setRegistry('ProxyEnable=0x0\n');

  const computer = await createNamespace();
  computer.run(WIFI);
  const host = computer.start(
    [process.execPath, ...windows.nodeFlags, 'dist/porchlight-companion.mjs', 'host', windows.root],
    {
      env: { ...windows.env, POWERSHELL_TELEMETRY_OPTOUT: '1', DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1' },
    },
  );
  afterwards(() => computer.close());

  const snapshots = [];
  const decode = frameDecoder();
  host.stdout.on('data', (chunk) => snapshots.push(...decode(chunk).flatMap(({ message }) => message.snapshot ?? [])));
  const hub = { hub: 'http://127.0.0.1', hubId: 'hub', deviceId: 'laptop' };
  host.stdin.write(encodeFrame({ type: 'hello', protocol: COMPANION_PROTOCOL, ...hub }));
  return { snapshots, setRegistry, started: windows.started };
}

test('PowerShell lists each adapter with its MTU and router', async () => {
  const { snapshots } = await startHost('FullLanguage');
  const wifi = () => snapshots.at(-1)?.interfaces.find(({ name }) => name === 'wlan0');
  await expect.poll(wifi, PATIENTLY).toMatchObject({ kind: 'ether', mtu: 1400, router: { address: '192.168.1.1' } });
  expect(wifi().addresses).toContain('192.168.1.20/24');
  expect(judgeSnapshot(snapshots.at(-1))).toMatchObject({ status: 'none', confidence: 'high' });
});

test('in constrained language mode the computer is never called offline, and a new proxy is still pushed', async () => {
  const { snapshots, setRegistry, started } = await startHost('ConstrainedLanguage');
  // The listing is read a second time once the network has settled. After that only the watcher can prompt a read.
  const count = (tool) => started().filter((each) => each === tool).length;
  await expect.poll(() => Math.min(count('arp'), count('reg')), PATIENTLY).toBeGreaterThanOrEqual(2);
  await sleep(2000);

  setRegistry('ProxyEnable=0x1\nProxyServer=proxy.test:8080\n');
  await expect.poll(() => snapshots.at(-1).systemProxy, PATIENTLY).toBe('fixed');
  expect(snapshots.filter(({ namesOnly, internetVia }) => !namesOnly || internetVia !== 'wlan0')).toEqual([]);
  expect(judgeSnapshot(snapshots[0])).toMatchObject({ status: 'none', confidence: 'medium' });
  expect(JSON.stringify(snapshots)).not.toContain('proxy.test');
});
