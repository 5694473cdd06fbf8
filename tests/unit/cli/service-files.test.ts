import { describe, expect, test } from 'vitest';
import { launchdService } from '../../../src/cli/service/launchd.ts';
import { systemdService } from '../../../src/cli/service/systemd.ts';
import { scheduledTask } from '../../../src/cli/service/task-scheduler.ts';
import { readPlist, readXml } from './read-xml.ts';

const AWKWARD = `/srv/100% "ours" & <$HOME>'s %h\\`;

describe('systemd', () => {
  const account = { name: 'parent', uid: 1000, home: '/home/parent', env: {} };
  const execStart = (hub) =>
    systemdService(account)
      .describe(hub)
      .toString()
      .match(/^ExecStart=(.*)$/m)[1];

  test('the unit goes in the user’s own configuration folder', () => {
    expect(systemdService(account).path).toBe('/home/parent/.config/systemd/user/porchlight.service');
    expect(systemdService({ ...account, env: { XDG_CONFIG_HOME: '/c' } }).path).toBe(
      '/c/systemd/user/porchlight.service',
    );
  });

  test('specifiers, variables and quotes in a path stay text', () => {
    expect(execStart(['/opt/my node', AWKWARD])).toBe(
      String.raw`:"/opt/my node" "/srv/100%% \"ours\" & <$HOME>'s %%h\\"`,
    );
  });

  test('a Node whose path systemd would refuse is started through env', () => {
    expect(execStart(["/parent's/node", 'serve'])).toBe(`:"/usr/bin/env" "/parent's/node" "serve"`);
  });
});

describe('launchd', () => {
  const service = launchdService({ name: 'parent', uid: 501, home: '/Users/a & b', env: {} });
  const hub = ['/opt/homebrew/bin/node', AWKWARD, 'serve'];

  test('the agent runs the command word for word, at sign-in and after a crash', () => {
    expect(readPlist(service.describe(hub).toString())).toMatchObject({
      ProgramArguments: hub,
      RunAtLoad: true,
      KeepAlive: { SuccessfulExit: false },
      StandardErrorPath: '/Users/a & b/Library/Logs/porchlight.hub.log',
    });
  });

  test('the file is named after the label that uninstalling unloads', () => {
    const { Label } = readPlist(service.describe(hub).toString());
    expect(service.path).toBe(`/Users/a & b/Library/LaunchAgents/${Label}.plist`);
    expect(service.stop[0].run).toEqual(['launchctl', 'bootout', `gui/501/${Label}`]);
  });
});

describe('Task Scheduler', () => {
  const service = scheduledTask({
    name: 'a & b',
    uid: -1,
    home: 'C:\\Users\\parent',
    env: { USERDOMAIN: 'DEN', Temp: '' },
  });
  const node = 'C:\\Program Files\\nodejs\\node.exe';

  function task(...parameters) {
    const document = readXml(new TextDecoder('utf-16le').decode(service.describe([node, ...parameters])));
    return (tag) => document.getElementsByTagName(tag)[0].textContent.trim();
  }

  test('quotes, ampersands and a closing backslash stay text', () => {
    const field = task('C:\\Zoë & 100% $5\\porchlight.js', 'D:\\', 'a\\"b');
    expect(field('Command')).toBe(`"${node}"`);
    expect(field('Arguments')).toBe('"C:\\Zoë & 100% $5\\porchlight.js" "D:\\\\" "a\\\\\\"b"');
  });

  test('the task starts at this user’s sign-in and outlasts three days and a battery', () => {
    const field = task('serve');
    expect(field('LogonTrigger')).toBe('DEN\\a & b');
    expect(field('ExecutionTimeLimit')).toBe('PT0S');
    expect(field('StopIfGoingOnBatteries')).toBe('false');
  });

  test('a hub that has exited is started again', () => {
    expect(task('serve')('Repetition')).toBe('PT5M');
  });

  test('a path that Windows would expand is refused', () => {
    expect(() => task('D:\\%TEMP%\\hub')).toThrow('Windows would replace %Temp%');
  });
});
