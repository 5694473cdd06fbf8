import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { serviceCommand } from '../../../src/cli/service/command.ts';
import { installService } from '../../../src/cli/service/install.ts';
import { launchdService } from '../../../src/cli/service/launchd.ts';
import { Problem } from '../../../src/protocol/problem.ts';

describe.runIf(process.platform === 'linux')('porchlight service', () => {
  let home = '';
  let unit = '';

  // Only stand-ins are on the PATH, so this computer's own services are out of reach.
  beforeEach(() => {
    home = mkdtempSync(join(tmpdir(), 'porchlight-service-'));
    unit = join(home, 'systemd/user/porchlight.service');
    for (const name of ['HOME', 'XDG_CONFIG_HOME', 'PATH']) vi.stubEnv(name, home);
    vi.spyOn(console, 'log').mockReturnValue();
    standIn('systemctl');
    standIn('loginctl');
    writeFileSync(join(home, 'ran'), '');
  });

  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    rmSync(home, { recursive: true });
  });

  function standIn(program, script = '') {
    writeFileSync(join(home, program), `#!/bin/sh\necho "${program} $*" >> "$HOME/ran"\n${script}`, { mode: 0o755 });
  }

  const refuse = (verb) => `case "$*" in *${verb}*) printf 'Access denied\\nSee the log\\n' >&2; exit 1; esac`;
  const service = (...words) =>
    serviceCommand({ binPath: '/opt/porchlight.js', command: 'node /opt/porchlight.js' }).parseAsync(words, {
      from: 'user',
    });
  const ran = () => readFileSync(join(home, 'ran'), 'utf8').split('\n').filter(Boolean);
  const said = () => console.log.mock.calls.join('\n');

  test('installing passes on the options of serve, with paths made absolute', async () => {
    await service('install', '--data', 'family data', '--port', '8123');
    const text = readFileSync(unit, 'utf8');
    expect(text).toContain(`"/opt/porchlight.js" "serve" "--data" "${resolve('family data')}"`);
    expect(text).toContain('"--port" "8123"');
  });

  test('installing lists the file and every command, and says what alerts wait for', async () => {
    await service('install');
    expect(ran()).toEqual([
      'systemctl --user daemon-reload',
      'systemctl --user enable porchlight.service',
      'systemctl --user restart porchlight.service',
      `loginctl enable-linger ${userInfo().username}`,
    ]);
    for (const words of [
      unit,
      ...ran(),
      'starts with the computer',
      'a hub that is awake',
      'run node /opt/porchlight.js serve once for the setup link',
    ]) {
      expect(said()).toContain(words);
    }
  });

  test('without lingering the service stays, and is said to run only while signed in', async () => {
    standIn('loginctl', refuse('linger'));
    await service('install');
    expect(existsSync(unit)).toBe(true);
    expect(said()).toContain('only while you are signed in');
    expect(said()).not.toContain('starts with the computer');
  });

  test('a failed start is one line, and leaves nothing enabled or written', async () => {
    standIn('systemctl', refuse('restart'));
    const problem = await service('install').catch((error) => error);
    expect(problem).toBeInstanceOf(Problem);
    expect(problem.message).toMatch(/^[^\n]*restart porchlight.service failed \(Access denied\)[^\n]*$/);
    expect(existsSync(unit)).toBe(false);
    expect(ran().slice(3)).toEqual([
      'systemctl --user disable --now porchlight.service',
      'systemctl --user daemon-reload',
    ]);
  });

  test('a failed second install puts the first one back', async () => {
    await service('install', '--port', '8123');
    const first = readFileSync(unit, 'utf8');
    standIn('systemctl', refuse('restart'));
    await expect(service('install', '--port', '8124')).rejects.toThrow(Problem);
    expect(readFileSync(unit, 'utf8')).toBe(first);
  });

  test('a computer without systemd is told so, and keeps no file', async () => {
    rmSync(join(home, 'systemctl'));
    await expect(service('install')).rejects.toThrow('this computer has no systemctl');
    expect(existsSync(unit)).toBe(false);
  });

  test('a folder that can’t be made is a problem, and nothing is run', async () => {
    writeFileSync(join(home, 'systemd'), '');
    await expect(service('install')).rejects.toThrow(Problem);
    expect(ran()).toEqual([]);
  });

  test.for([
    ['half of HTTPS', '--tls-cert', 'hub.pem'],
    ['a line break', '--data', 'hub\nUser=root'],
  ])('an option with %s is refused before anything is touched', async ([, ...option]) => {
    await expect(service('install', ...option)).rejects.toThrow(Problem);
    expect(existsSync(unit)).toBe(false);
    expect(ran()).toEqual([]);
  });

  test('uninstalling stops the hub and removes the unit', async () => {
    await service('install');
    await service('uninstall');
    expect(existsSync(unit)).toBe(false);
    expect(ran()).toContain('systemctl --user disable --now porchlight.service');
    expect(said()).toContain(`Removing ${unit}`);
  });

  test('a hub that could not be stopped keeps its unit, so that uninstalling can be tried again', async () => {
    await service('install');
    standIn('systemctl', refuse('disable'));
    await expect(service('uninstall')).rejects.toThrow('was not removed');
    expect(existsSync(unit)).toBe(true);
  });

  test('uninstalling what was never installed changes nothing', async () => {
    await service('uninstall');
    expect(said()).toContain('not installed');
    expect(ran()).toEqual([]);
  });

  test('launchd is asked again while an earlier hub shuts down, and no start before sign-in is promised', async () => {
    standIn('launchctl', 'test -e "$HOME/asked" && exit 0; test "$1" = bootstrap && : > "$HOME/asked"; exit 5');
    await installService(
      launchdService({ name: 'parent', uid: 501, home, env: {} }),
      ['node', 'serve'],
      console.log,
      'porchlight',
    );
    expect(ran().map((line) => line.split(' ')[1])).toEqual(['bootout', 'bootstrap', 'bootstrap']);
    expect(said()).toContain('starts when you sign in');
  });
});
