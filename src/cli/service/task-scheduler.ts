import { win32 } from 'node:path';
import { serviceText } from '../../messages/cli-service.ts';
import { Problem } from '../../protocol/problem.ts';
import type { Account, CommandLine, Service, Step } from './service.ts';
import { escapeXml } from './xml.ts';

const schtasks = (verb: string, ...rest: string[]): CommandLine => ['schtasks', verb, '/TN', 'Porchlight hub', ...rest];

export function scheduledTask({ name, home, env }: Account): Service {
  const path = win32.join(env.LOCALAPPDATA || win32.join(home, 'AppData/Local'), 'porchlight', 'hub-task.xml');
  const user = env.USERDOMAIN ? `${env.USERDOMAIN}\\${name}` : name;
  const end: Step = { run: schtasks('/End'), mayFail: true };
  return {
    path,
    describe(hub) {
      refuseVariables(hub, Object.keys(env));
      // schtasks reads UTF-16 with a byte order mark.
      return Buffer.from(`\ufeff${taskFile(hub, user)}`, 'utf16le');
    },
    start: [end, { run: schtasks('/Create', '/XML', path, '/F') }, { run: schtasks('/Run') }],
    stop: [end, { run: schtasks('/Delete', '/F') }],
    forget: [],
    signInNote: serviceText.starts.atSignIn(),
    outputNote: serviceText.output.window(),
  };
}

/** Task Scheduler replaces %NAME% with that variable's value, and has no way to escape it. */
function refuseVariables(hub: CommandLine, variables: string[]): void {
  const text = hub.join(' ').toUpperCase();
  const variable = variables.find((name) => text.includes(`%${name.toUpperCase()}%`));
  if (variable) {
    throw new Problem('service_failed', serviceText.variable({ variable }));
  }
}

function taskFile([program, ...parameters]: CommandLine, user: string): string {
  // Left to its defaults, a task stops on battery power and after three days.
  // RestartOnFailure doesn't cover a program that exits, so a repeating trigger starts a hub that isn't running.
  return `<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo>
    <Description>${escapeXml(serviceText.title())}</Description>
  </RegistrationInfo>
  <Triggers>
    <LogonTrigger>
      <UserId>${escapeXml(user)}</UserId>
    </LogonTrigger>
    <TimeTrigger>
      <Repetition>
        <Interval>PT5M</Interval>
      </Repetition>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Parent">
      <UserId>${escapeXml(user)}</UserId>
      <LogonType>InteractiveToken</LogonType>
      <RunLevel>LeastPrivilege</RunLevel>
    </Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <RestartOnFailure>
      <Interval>PT1M</Interval>
      <Count>255</Count>
    </RestartOnFailure>
  </Settings>
  <Actions Context="Parent">
    <Exec>
      <Command>${escapeXml(quote(program))}</Command>
      <Arguments>${escapeXml(parameters.map(quote).join(' '))}</Arguments>
    </Exec>
  </Actions>
</Task>
`;
}

/** On Windows a backslash is special only in a run that ends at a quotation mark. */
const quote = (word: string): string => `"${word.replace(/(\\*)"/g, '$1$1\\"').replace(/\\+$/, '$&$&')}"`;
