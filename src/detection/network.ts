import * as z from 'zod/mini';
import { type Baseline, type LocalAddress, sortAddresses } from './addresses.ts';
import { isGlobalV6, isSwitchSide, isTranslated, isV4, parseIps, subnetOf } from './ip.ts';
import type { Signals } from './judge.ts';
import { roleOf } from './roles.ts';
import { isLive, type NetworkInterface, type Snapshot, usableAddresses } from './snapshot.ts';

/** An ordinary connection to a network. Its strings give away the place, so only their keyed hashes may be stored. */
export const Uplink = z.object({ subnet: z.string(), router: z.optional(z.string()) });
export type Uplink = z.infer<typeof Uplink>;

/** The uplinks beneath any tunnel. Empty when offline or not known. */
export function uplinksUnder({ snapshot, local = [], baseline }: Signals): Uplink[] {
  return snapshot ? uplinksInSnapshot(snapshot) : uplinksAmongAddresses(local, baseline);
}

/** True when any uplink is shared. Routers tell apart two homes with the same subnet, where both sides know them. */
export function sameNetwork(a: Uplink[], b: Uplink[]): boolean {
  return a.some((one) =>
    b.some((other) => (one.router && other.router ? one.router === other.router : one.subnet === other.subnet)),
  );
}

function uplinksInSnapshot(snapshot: Snapshot): Uplink[] {
  const uplinks = snapshot.interfaces.filter((adapter) => isLive(adapter) && isUplink(adapter, snapshot));
  // An uplink with no router, such as a cable to a printer, can travel with the computer.
  const routed = uplinks.filter(({ router }) => router);
  return (routed.length > 0 ? routed : uplinks).flatMap((adapter) => {
    const addresses = usableAddresses(adapter);
    const own = addresses.find((ip) => isV4(ip) && !isTranslated(ip)) ?? addresses.find(isGlobalV6);
    if (!own) return [];
    const { router } = adapter;
    return [{ subnet: subnetOf(own), ...(router?.mac && { router: `${router.address} ${router.mac}` }) }];
  });
}

function isUplink(adapter: NetworkInterface, snapshot: Snapshot): boolean {
  const role = roleOf(adapter, snapshot);
  if (role !== 'ordinary' && role !== 'switch') return false;
  if (adapter.router || adapter.name === snapshot.internetVia) return true;
  // A VPN may take away the default route of a bridged or container uplink, which is still not a switch's host side.
  return (role === 'ordinary' || adapter.kind === 'veth') && !usableAddresses(adapter).some(isSwitchSide);
}

function uplinksAmongAddresses(local: LocalAddress[], baseline: Baseline): Uplink[] {
  const { uplinks, tunnels } = sortAddresses(local, baseline);
  const ips =
    uplinks.length + tunnels.length > 0
      ? uplinks.filter(({ key }) => !baseline.tunnels.includes(key)).map(({ ip }) => ip)
      : parseIps(local.map(({ address }) => address)).filter(isGlobalV6);
  return [...new Set(ips.map(subnetOf))].map((subnet) => ({ subnet }));
}
