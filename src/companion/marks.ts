import { networkInterfaces } from 'node:os';
import type { Snapshot } from '../detection/snapshot.ts';
import { findSource } from './systems/routes.ts';
import type { System } from './systems/system.ts';

const POLLS_PER_LISTING = 3;

/** A VPN that takes the traffic moves the source address. The rest costs as much again, so it is asked for less often. */
export function networkMarker(system: System): (latest?: Snapshot) => Promise<string> {
  let polls = 0;
  let lastSource: string | undefined;
  let mark = '';
  return async (latest) => {
    const { address: source } = await findSource('udp4');
    if (polls++ % POLLS_PER_LISTING === 0 || source !== lastSource) {
      const routers = latest?.interfaces.flatMap(({ router }) => router?.address ?? []) ?? [];
      mark = JSON.stringify([source, await findSource('udp6'), networkInterfaces(), system.routerMark?.(routers)]);
    }
    lastSource = source;
    return mark;
  };
}
