import * as z from 'zod/mini';
import type { NetworkInterface } from '../../detection/snapshot.ts';
import { parseJson } from '../json.ts';
import { listedAddress, listedRouter } from './listing.ts';

const text = z.optional(z.string());

const IpInterface = z.object({
  ifname: text,
  flags: z._default(z.array(z.string()), []),
  mtu: z.optional(z.number()),
  link_type: text,
  linkinfo: z.optional(z.object({ info_kind: text })),
  addr_info: z._default(z.array(z.object({ local: text, prefixlen: z.optional(z.number()) })), []),
});
const IpRoutes = z.array(z.object({ dev: text, gateway: text }));
const IpNeighbours = z.array(z.object({ dst: text, dev: text, lladdr: text }));

type Kinds = Map<string | undefined, NetworkInterface['kind']>;

const DRIVER_KINDS: Kinds = new Map([
  ['wireguard', 'wireguard'],
  ['amneziawg', 'wireguard'],
  ['ovpn', 'tun'],
  ['ovpn-dco', 'tun'],
  ['xfrm', 'tun'],
  ['bridge', 'bridge'],
  ['veth', 'veth'],
]);

const HARDWARE_KINDS: Kinds = new Map([
  ['loopback', 'loopback'],
  ['ether', 'ether'],
  ['none', 'raw-ip'],
  ['ppp', 'ppp'],
  ['ipip', 'ipip'],
  ['sit', 'sit'],
  ['gre', 'tunnel'],
  ['gre6', 'tunnel'],
  ['tunnel6', 'tunnel'],
]);

/** From `ip -json` with `-details address`, `route show default` and `neighbour`. */
export function parseLinuxInterfaces(output: {
  addresses?: string;
  routes?: string;
  neighbours?: string;
}): NetworkInterface[] | undefined {
  const routes = parseJson(IpRoutes, output.routes) ?? [];
  const neighbours = parseJson(IpNeighbours, output.neighbours) ?? [];
  return parseJson(z.array(IpInterface), output.addresses)?.flatMap((listed) => {
    const { ifname: name, flags, mtu } = listed;
    if (!name) return [];
    const gateway = routes.find((route) => route.dev === name && route.gateway)?.gateway;
    return {
      name,
      kind: kindOf(listed),
      up: flags.includes('UP') && flags.includes('LOWER_UP') && !flags.includes('NO-CARRIER'),
      pointToPoint: flags.includes('POINTOPOINT'),
      mtu,
      addresses: listed.addr_info.flatMap(({ local, prefixlen }) => listedAddress(local, prefixlen)),
      router: listedRouter(gateway, neighbours.find(({ dst, dev }) => dst === gateway && dev === name)?.lladdr),
    };
  });
}

/** From `ip -json route get`. */
export const parseLinuxRoute = (output: string | undefined): string | undefined =>
  parseJson(IpRoutes, output)?.[0]?.dev;

function kindOf({ linkinfo, link_type }: z.infer<typeof IpInterface>): NetworkInterface['kind'] {
  if (linkinfo?.info_kind === 'tun') return link_type === 'ether' ? 'tap' : 'tun';
  return DRIVER_KINDS.get(linkinfo?.info_kind) ?? HARDWARE_KINDS.get(link_type);
}
