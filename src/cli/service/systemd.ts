import { posix } from 'node:path';
import { serviceText } from '../../messages/cli-service.ts';
import type { Account, CommandLine, Service } from './service.ts';

const UNIT = 'porchlight.service';
const systemctl = (...parameters: string[]): CommandLine => ['systemctl', '--user', ...parameters];

export function systemdService({ name, home, env }: Account): Service {
  return {
    path: posix.join(env.XDG_CONFIG_HOME || posix.join(home, '.config'), 'systemd/user', UNIT),
    describe: (hub) => Buffer.from(unitFile(hub)),
    start: [
      { run: systemctl('daemon-reload') },
      { run: systemctl('enable', UNIT) },
      { run: systemctl('restart', UNIT) },
    ],
    stop: [{ run: systemctl('disable', '--now', UNIT) }],
    forget: [{ run: systemctl('daemon-reload'), mayFail: true }],
    atBoot: {
      run: ['loginctl', 'enable-linger', name],
      afterUninstall: serviceText.lingeringStays(),
    },
    signInNote: serviceText.starts.withoutLingering({ user: name }),
    outputNote: serviceText.output.journal({ unit: UNIT }),
  };
}

function unitFile(hub: CommandLine): string {
  // systemd refuses a program whose own path has one of these, however it is quoted.
  const command = /["'\\]/.test(hub[0]) ? ['/usr/bin/env', ...hub] : hub;
  // The colon after ExecStart= turns off the expansion of $NAME.
  return `[Unit]
Description=${serviceText.title()}
StartLimitIntervalSec=0

[Service]
Type=exec
ExecStart=:${command.map(quote).join(' ')}
Restart=on-failure
RestartSec=10
NoNewPrivileges=yes

[Install]
WantedBy=default.target
`;
}

const quote = (word: string): string => `"${word.replace(/["\\]/g, '\\$&').replaceAll('%', '%%')}"`;
