import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startHub } from '../../hub/start.ts';
import { desktopText, setupText } from '../../messages/windows.ts';
import { DEFAULT_PORT } from '../../protocol/identity.ts';
import { Problem } from '../../protocol/problem.ts';
import { MINUTE } from '../../time/time.ts';
import type { Installation } from '../installation.ts';
import { usualDataFolder } from '../serve-options.ts';

/** Windows has no signal that asks a program to stop, so the hub listens on a pipe that only its user can write to. */
const pipe = (): string => `\\\\.\\pipe\\porchlight-${createHash('sha256').update(usualDataFolder()).digest('hex')}`;

const logFile = (): string => join(dirname(usualDataFolder()), 'hub.log');

function reachHub(): Promise<Socket | undefined> {
  const socket = connect(pipe());
  return new Promise((resolve) => socket.on('connect', () => resolve(socket)).on('error', () => resolve(undefined)));
}

const isRunning = async (): Promise<boolean> => Boolean((await reachHub())?.destroy());

export async function runHub(installation: Installation): Promise<void> {
  const options = { ...installation, data: usualDataFolder(), host: '0.0.0.0', port: DEFAULT_PORT };
  const { close } = await startHub(options).catch((error: unknown) => {
    if (!(error instanceof Problem && error.code === 'cannot_listen')) throw error;
    throw new Problem(error.code, desktopText.portInUse({ port: DEFAULT_PORT, dashboard: setupText.menuDashboard() }));
  });
  const stop = (): Promise<never> => close().then(() => process.exit());
  createServer((socket) => socket.on('error', () => socket.destroy()).once('data', stop)).listen(pipe());
}

/** Returns once the hub answers, and throws what it printed if it gives up. */
export async function startInBackground({ binPath }: Installation): Promise<void> {
  if (await isRunning()) return;
  mkdirSync(dirname(logFile()), { recursive: true });
  const log = openSync(logFile(), 'w');
  // A detached program has no console, and so no window.
  const hub = spawn(process.execPath, [binPath, 'desktop', 'hub'], {
    cwd: dirname(logFile()),
    detached: true,
    stdio: ['ignore', log, log],
  });
  hub.unref();
  closeSync(log);
  for (const deadline = Date.now() + 2 * MINUTE; !(await isRunning()); await sleep(100)) {
    if (hub.exitCode === null && Date.now() < deadline) continue;
    const printed = readFileSync(logFile(), 'utf8').trim();
    throw new Problem('service_failed', printed || desktopText.didNotStart({ log: logFile() }));
  }
}

/** The pipe closes as the process ends, and its files with it. */
export async function stopHub(): Promise<void> {
  const socket = await reachHub();
  if (!socket) return;
  socket.resume().write('stop');
  await once(socket, 'close', { signal: AbortSignal.timeout(MINUTE) }).catch(async () => {
    socket.destroy();
    if (await isRunning()) throw new Problem('service_failed', desktopText.didNotStop());
  });
}
