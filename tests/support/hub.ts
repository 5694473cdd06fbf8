import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { version } from '../../package.json';
import { setupToken } from '../../src/hub/accounts/parents.ts';
import { startHub } from '../../src/hub/start.ts';
import { afterwards, scratchFolder } from './cleanup.ts';
import { freePort } from './ports.ts';

export const BIN = resolve('dist/porchlight.js');

export function porchlight(args, { bin = BIN, ...options } = {}) {
  return spawnSync(process.execPath, [bin, ...args], { encoding: 'utf8', ...options });
}

/** The built `porchlight serve`, as its own process. It can be stopped and started again on the same port and data. */
export async function serve({ bin = BIN, through = [], host = '127.0.0.1', port, data, args = [] } = {}) {
  const hub = {
    data: data ?? join(scratchFolder(), 'hub'),
    port: port ?? (await freePort()),
    log: '',
    async start() {
      const flags = ['--data', hub.data, '--port', String(hub.port), ...(host ? ['--host', host] : []), ...args];
      const [program, ...rest] = [...through, process.execPath, bin, 'serve', ...flags];
      hub.process = spawn(program, rest);
      const link = await new Promise((found, failed) => {
        let printed = '';
        for (const stream of [hub.process.stdout, hub.process.stderr]) {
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
  };
  afterwards(() => hub.stop('SIGKILL'));
  await hub.start();
  return hub;
}

/** The same hub inside the test's process, with a clock that the test can move. */
export async function hubWithClock(options = {}) {
  let [ahead, wrongBy] = [0, 0];
  const time = { now: () => Date.now() + ahead + wrongBy, uptime: () => Math.round(performance.now()) + ahead };
  const data = options.data ?? join(scratchFolder(), 'hub');
  const settings = { data, host: '127.0.0.1', port: 0, assets: resolve('dist'), version };
  const { hub, app, close } = await startHub({ ...settings, ...time, ...options });
  let closed;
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
    advance(milliseconds) {
      ahead += milliseconds;
    },
    /** Makes the computer's clock wrong by this much, while no time passes. 0 puts it right. */
    setClock(milliseconds) {
      wrongBy = milliseconds;
    },
  };
}
