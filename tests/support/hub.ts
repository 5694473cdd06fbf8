import { type ChildProcess, type SpawnSyncOptions, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { version } from '../../package.json';
import { setupToken } from '../../src/hub/accounts/parents.ts';
import { type HubOptions, startHub } from '../../src/hub/start.ts';
import { afterwards, scratchFolder } from './cleanup.ts';
import { freePort } from './ports.ts';

export const BIN = resolve('dist/porchlight.js');

export function porchlight(args: string[], { bin = BIN, ...options }: SpawnSyncOptions & { bin?: string } = {}) {
  return spawnSync(process.execPath, [bin, ...args], { ...options, encoding: 'utf8' });
}

interface ServeOptions extends Partial<Pick<HubOptions, 'host' | 'port' | 'data'>> {
  bin?: string;
  through?: string[];
  args?: string[];
}

export interface ServedHub extends Pick<HubOptions, 'port' | 'data'> {
  process: ChildProcess;
  log: string;
  /** As printed, with its origin and its set-up token. */
  link: string;
  address: string;
  token: string | null;
  start(): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** The built `porchlight serve`, as its own process. It can be stopped and started again on the same port and data. */
export async function serve({ bin = BIN, through = [], host = '127.0.0.1', port, data, args = [] }: ServeOptions = {}) {
  const hub = {
    data: data ?? join(scratchFolder(), 'hub'),
    port: port ?? (await freePort()),
    log: '',
    async start() {
      const flags = ['--data', hub.data, '--port', String(hub.port), ...(host ? ['--host', host] : []), ...args];
      const [program = '', ...rest] = [...through, process.execPath, bin, 'serve', ...flags];
      const started = spawn(program, rest);
      hub.process = started;
      const link = await new Promise<URL>((found, failed) => {
        let printed = '';
        for (const stream of [started.stdout, started.stderr]) {
          stream.on('data', (chunk) => {
            hub.log += chunk;
            printed += chunk;
            const [, url] = printed.match(/^ {2}(http\S+)\n/m) ?? [];
            if (url) found(new URL(url));
          });
        }
        hub.process.once('close', () => failed(new Error(`The hub stopped: ${printed}`)));
      });
      Object.assign(hub, { link: link.href, address: link.origin, token: link.searchParams.get('token') });
    },
    async stop(signal = 'SIGTERM') {
      if (hub.process.exitCode !== null || hub.process.signalCode !== null) return;
      hub.process.kill(signal);
      await once(hub.process, 'exit');
    },
  } as ServedHub;
  afterwards(() => hub.stop('SIGKILL'));
  await hub.start();
  return hub;
}

/** The same hub inside the test's process, with a clock that the test can move. */
export async function hubWithClock(options: Partial<HubOptions> = {}) {
  let [ahead, wrongBy] = [0, 0];
  const time = { now: () => Date.now() + ahead + wrongBy, uptime: () => Math.round(performance.now()) + ahead };
  const data = options.data ?? join(scratchFolder(), 'hub');
  const settings = { data, host: '127.0.0.1', port: 0, assets: resolve('dist'), version };
  const { hub, app, close } = await startHub({ ...settings, ...time, ...options });
  let closed: Promise<void> | undefined;
  const stop = () => {
    closed ??= close();
    return closed;
  };
  afterwards(stop);
  return {
    hub,
    app,
    data,
    address: hub.address,
    token: await setupToken(hub.db),
    stop,
    advance(milliseconds: number) {
      ahead += milliseconds;
    },
    /** Makes the computer's clock wrong by this much, while no time passes. 0 puts it right. */
    setClock(milliseconds: number) {
      wrongBy = milliseconds;
    },
  };
}
