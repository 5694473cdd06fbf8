import { EventEmitter } from 'node:events';
import { isIP, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import ipaddr from 'ipaddr.js';
import { hubStartText } from '../messages/hub-start.ts';
import { messageOf, Problem } from '../protocol/problem.ts';
import { readTls } from './http/certificate.ts';
import { homeAddress } from './http/home-address.ts';
import { createServer } from './http/server.ts';
import type { Hub } from './hub.ts';
import { startJobs } from './jobs/schedule.ts';
import { openStore } from './store/open.ts';

export interface HubOptions extends Pick<Hub, 'assets' | 'version'>, Partial<Pick<Hub, 'command' | 'startMenu'>> {
  data: string;
  host: string;
  port: number;
  publicUrl?: string;
  trustProxy?: string;
  tlsCert?: string;
  tlsKey?: string;
  now?: () => number;
}

export interface RunningHub {
  hub: Hub;
  app: FastifyInstance;
  close(): Promise<void>;
}

function checkProxies(list: string): void {
  const wrong = list.split(',').find((entry) => !isIP(entry.trim()) && !ipaddr.isValidCIDR(entry.trim()));
  if (wrong === undefined) return;
  throw new Problem('bad_option', hubStartText.badProxy({ address: wrong }));
}

function listenProblem(error: unknown, { host, port }: HubOptions): Problem {
  const causes: Record<string, string> = {
    EADDRINUSE: hubStartText.portInUse({ port }),
    EACCES: hubStartText.portReserved({ port }),
  };
  const cause = causes[error instanceof Error && 'code' in error ? String(error.code) : ''];
  return new Problem('cannot_listen', cause ?? hubStartText.cannotListen({ host, cause: messageOf(error) }));
}

export async function startHub(options: HubOptions): Promise<RunningHub> {
  const { host, publicUrl, trustProxy, tlsCert, tlsKey, assets, version, now = Date.now } = options;
  const tls = tlsCert && tlsKey ? readTls(tlsCert, tlsKey, now()) : undefined;
  if (trustProxy) checkProxies(trustProxy);
  let { port } = options;
  const hub: Hub = {
    ...(await openStore(options.data)),
    assets,
    version,
    command: options.command ?? 'porchlight',
    startMenu: options.startMenu ?? false,
    now,
    news: new EventEmitter<{ changed: [] }>().setMaxListeners(0),
    // Read each time, because a router may give this computer a new address while the hub runs.
    get address() {
      const name = host === '0.0.0.0' || host === '::' ? homeAddress(networkInterfaces()) : host;
      return publicUrl ?? `${tls ? 'https' : 'http'}://${isIPv6(name) ? `[${name}]` : name}:${port}`;
    },
  };
  const app = await createServer(hub, { tls, trustProxy });
  await app.listen({ host, port }).catch(async (error: unknown) => {
    await hub.db.destroy();
    throw listenProblem(error, options);
  });
  const bound = app.server.address();
  if (typeof bound === 'object' && bound) port = bound.port;

  await hub.db.updateTable('channels').set({ next_try_at: 0 }).where('next_try_at', '>', 0).execute();
  const stopJobs = startJobs(hub, app.log);
  return {
    hub,
    app,
    async close() {
      await app.close();
      await stopJobs();
      await hub.db.destroy();
    },
  };
}
