import * as z from 'zod/mini';
import type { NetworkInterface } from '../../detection/snapshot.ts';
import { parseJson } from '../json.ts';
import { listedAddress, listedRouter } from './listing.ts';

const Adapter = z.object({
  name: z.string(),
  description: z.nullable(z.string()),
  type: z.number(),
  status: z.number(),
  mtu: z.nullish(z.number()),
  addresses: z.array(z.string()),
  gateways: z.array(z.string()),
});

const STATUS_UP = 1;

/** By IANA interface type. Wintun, WireGuard and newer TAP drivers call themselves 53, "proprietary virtual". */
const KINDS = new Map<number, NetworkInterface['kind']>([
  [6, 'ether'],
  [23, 'ppp'],
  [24, 'loopback'],
  [53, 'tun'],
  [71, 'ether'],
  [131, 'tunnel'],
]);
const MOBILE_TYPES = [237, 243, 244];

/** From `ADAPTERS_SCRIPT` and `arp -a`. */
export function parseWindowsInterfaces({ adapters = '', arp = '' }): NetworkInterface[] | undefined {
  // Every computer has a loopback, so an empty list is a script that failed, and not a computer that is offline.
  const listed = parseJson(z.array(Adapter).check(z.minLength(1)), adapters);
  return listed?.map(({ name, description, type, status, mtu, addresses, gateways }) => {
    const gateway = gateways.find((address) => !address.includes(':'));
    return {
      name,
      // A modem's own description may be a bare model number, and its subnet is as small as a VPN's.
      description: MOBILE_TYPES.includes(type) ? 'Mobile broadband' : (description ?? undefined),
      kind: KINDS.get(type),
      up: status === STATUS_UP,
      mtu: mtu && mtu > 0 ? mtu : undefined,
      addresses: addresses.flatMap((address) => listedAddress(address, Number(address.split('/')[1]) || undefined)),
      router: listedRouter(gateway, neighbourOf(addresses, gateway, arp)),
    };
  });
}

/** `arp -a` has a table per interface. Its words are translated, so only its layout and numbers are relied on. */
function neighbourOf(addresses: string[], gateway: string | undefined, arp: string): string | undefined {
  let ours = false;
  for (const line of arp.split('\n')) {
    const heading = /([\d.]{7,15}) --- 0x/.exec(line)?.[1];
    if (heading) ours = addresses.some((address) => address.startsWith(`${heading}/`));
    const [address, hardware] = line.trim().split(/\s+/);
    if (ours && address === gateway) return hardware;
  }
  return undefined;
}
