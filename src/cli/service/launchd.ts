import { posix } from 'node:path';
import { serviceText } from '../../messages/cli-service.ts';
import type { Account, Service, Step } from './service.ts';
import { plist } from './xml.ts';

const LABEL = 'porchlight.hub';

export function launchdService({ uid, home }: Account): Service {
  const path = posix.join(home, 'Library/LaunchAgents', `${LABEL}.plist`);
  const log = posix.join(home, 'Library/Logs', `${LABEL}.log`);
  const unload: Step = { run: ['launchctl', 'bootout', `gui/${uid}/${LABEL}`], mayFail: true };
  const settings = {
    RunAtLoad: true,
    KeepAlive: { SuccessfulExit: false },
    StandardOutPath: log,
    StandardErrorPath: log,
  };
  return {
    path,
    describe: (hub) => Buffer.from(plist({ Label: LABEL, ProgramArguments: hub, ...settings })),
    // bootstrap fails for as long as an earlier hub is still shutting down.
    start: [unload, { run: ['launchctl', 'bootstrap', `gui/${uid}`, path], tries: 5 }],
    stop: [unload],
    forget: [],
    signInNote: serviceText.starts.atSignIn(),
    outputNote: serviceText.output.file({ file: log }),
  };
}
