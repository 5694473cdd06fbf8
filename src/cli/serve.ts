import { Command } from 'commander';
import { setupToken } from '../hub/accounts/parents.ts';
import type { Hub } from '../hub/hub.ts';
import { startHub } from '../hub/start.ts';
import { cliText } from '../messages/cli.ts';
import { SECOND } from '../time/time.ts';
import type { Installation } from './installation.ts';
import { qrCode } from './qr-code.ts';
import { addServeOptions, readServeOptions } from './serve-options.ts';

function fromAnotherDevice(link: string): string[] {
  if (/^(127\.|\[::1\]|localhost)/.test(new URL(link).hostname)) return [cliText.serve.onlyHere(), ''];
  return process.stdout.isTTY ? [cliText.serve.scan(), qrCode(link), ''] : [];
}

async function greeting(hub: Hub, data: string, command: string): Promise<string> {
  const token = await setupToken(hub.db);
  const link = token ? `${hub.address}/setup?token=${token}` : hub.address;
  return [
    cliText.serve.running({ folder: data }),
    '',
    token ? cliText.serve.setUp() : cliText.serve.open(),
    `  ${link}`,
    '',
    ...fromAnotherDevice(link),
    cliText.serve.stayAwake(),
    cliText.serve.service({ command }),
  ].join('\n');
}

/** Under npm one Ctrl+C arrives twice, from the terminal and from npm. Only a later one means "don't wait". */
function closeOnSignal(close: () => Promise<void>): void {
  let askedAt: number | undefined;
  function onSignal(): void {
    if (askedAt === undefined) {
      askedAt = performance.now();
      // Left to end by itself, Node drops these listeners first, and the second signal would then kill it.
      void close().then(() => process.exit());
    } else if (performance.now() - askedAt > SECOND) process.exit(1);
  }
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
}

export function serveCommand(installation: Installation): Command {
  return addServeOptions(new Command('serve').description(cliText.serve.about())).action(async (flags: unknown) => {
    const options = readServeOptions(flags);
    const { hub, close } = await startHub({ ...options, ...installation });
    closeOnSignal(close);
    console.log(await greeting(hub, options.data, installation.command));
  });
}
