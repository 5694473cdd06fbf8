import { Command } from 'commander';
import { setupToken } from '../hub/accounts/parents.ts';
import type { Hub } from '../hub/hub.ts';
import { startHub } from '../hub/start.ts';
import { SECOND } from '../time/time.ts';
import { qrCode } from './qr-code.ts';
import { addServeOptions, readServeOptions } from './serve-options.ts';

function fromAnotherDevice(link: string): string[] {
  if (/^(127\.|\[::1\]|localhost)/.test(new URL(link).hostname))
    return ['Only this computer can reach that address.', ''];
  return process.stdout.isTTY ? ['Or scan this with your phone:', qrCode(link), ''] : [];
}

async function greeting(hub: Hub, data: string): Promise<string> {
  const token = await setupToken(hub.db);
  const link = token ? `${hub.address}/setup?token=${token}` : hub.address;
  // A clone puts no command on the PATH.
  const porchlight = process.env.npm_lifecycle_event === 'start' ? 'node dist/porchlight.js' : 'porchlight';
  return [
    `Porchlight is running, with its data in ${data}`,
    '',
    token ? 'Next, open this link to make your account:' : 'Open the dashboard:',
    `  ${link}`,
    '',
    ...fromAnotherDevice(link),
    'Alerts wait until a child’s device can reach this hub, so keep this computer awake and this command running.',
    `To start the hub with the computer, run: ${porchlight} service install`,
  ].join('\n');
}

/** Under npm one Ctrl+C arrives twice, from the terminal and from npm. Only a later one means "don't wait". */
function closeOnSignal(close: () => Promise<void>): void {
  let askedAt: number | undefined;
  function onSignal(): void {
    if (askedAt === undefined) {
      askedAt = performance.now();
      void close();
    } else if (performance.now() - askedAt > SECOND) process.exit(1);
  }
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
}

export function serveCommand(build: Pick<Hub, 'assets' | 'version'>): Command {
  return addServeOptions(new Command('serve').description('run the family’s hub')).action(async (flags: unknown) => {
    const options = readServeOptions(flags);
    const { hub, close } = await startHub({ ...options, ...build });
    closeOnSignal(close);
    console.log(await greeting(hub, options.data));
  });
}
