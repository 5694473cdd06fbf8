import * as z from 'zod/mini';
import { type Baseline, type LocalAddress, sortAddresses } from './addresses.ts';
import { isGlobalV6, isSwitchSide, isTranslated, isV4, parseIps, subnetOf } from './ip.ts';
import type { Signals } from './judge.ts';
import { roleOf } from './roles.ts';
import { isLive, type NetworkInterface, type Snapshot, usableAddresses } from './snapshot.ts';

/** An ordinary link. Its strings give away the place, so only their keyed hashes may be stored. */
export const Uplink = z.object({ subnet: z.string(), router: z.optional(z.string()) });
export type Uplink = z.infer<typeof Uplink>;

/** The links beneath any tunnel. Empty when offline or not known. */
export function uplinksUnder({ snapshot, local = [], baseline }: Signals): Uplink[] {
  return snapshot ? linksInSnapshot(snapshot) : linksAmongAddresses(local, baseline);
}

/** True when any link is shared. Routers tell apart two homes with the same subnet, where both sides know them. */
export function sameNetwork(a: Uplink[], b: Uplink[]): boolean {
  return a.some((one) =>
    b.some((other) => (one.router && other.router ? one.router === other.router : one.subnet === other.subnet)),
  );
}

function linksInSnapshot(snapshot: Snapshot): Uplink[] {
  const uplinks = snapshot.interfaces.filter((link) => isLive(link) && isUplink(link, snapshot));
  // A link with no router, such as a cable to a printer, can travel with the computer.
  const routed = uplinks.filter(({ router }) => router);
  return (routed.length > 0 ? routed : uplinks).flatMap((link) => {
    const addresses = usableAddresses(link);
    const own = addresses.find((ip) => isV4(ip) && !isTranslated(ip)) ?? addresses.find(isGlobalV6);
    if (!own) return [];
    const { router } = link;
    return [{ subnet: subnetOf(own), ...(router?.mac && { router: `${router.address} ${router.mac}` }) }];
  });
}

function isUplink(link: NetworkInterface, snapshot: Snapshot): boolean {
  const role = roleOf(link, snapshot);
  if (role !== 'ordinary' && role !== 'switch') return false;
  if (link.router || link.name === snapshot.internetVia) return true;
  // A VPN may take away the default route of a bridged or container link, which is still not a switch's host side.
  return (role === 'ordinary' || link.kind === 'veth') && !usableAddresses(link).some(isSwitchSide);
}

function linksAmongAddresses(local: LocalAddress[], baseline: Baseline): Uplink[] {
  const { links, tunnels } = sortAddresses(local, baseline);
  const ips =
    links.length + tunnels.length > 0
      ? links.filter(({ key }) => !baseline.tunnels.includes(key)).map(({ ip }) => ip)
      : parseIps(local.map(({ address }) => address)).filter(isGlobalV6);
  return [...new Set(ips.map(subnetOf))].map((subnet) => ({ subnet }));
}
