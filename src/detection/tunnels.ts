import { isSwitchSide, isV4 } from './ip.ts';
import { namesVpnProgram, type Role, roleOf } from './roles.ts';
import { isLive, type NetworkInterface, type Snapshot, usableAddresses } from './snapshot.ts';
import { detectedVerdict, quietVerdict, unknownVerdict, type Verdict } from './verdict.ts';

type Known = NetworkInterface & { role: Role };

const isTunnel = ({ role }: Known): boolean => role === 'vpn' || role === 'mesh';

/** The verdict from interfaces and routes alone. */
export function judgeTunnels(snapshot: Snapshot): Verdict {
  const adapters = snapshot.interfaces.map((adapter) => withRole(adapter, snapshot));
  const route = routedAdapter(snapshot.internetVia, snapshot);
  const routeV6 = routedAdapter(snapshot.internetViaV6, snapshot);
  // An idle Mac's own tunnels hold IPv6 default routes, with no address to use them from.
  const routes = [route, routeV6 && isLive(routeV6) ? routeV6 : undefined].filter((adapter) => adapter !== undefined);
  const carriers = routes.filter(isTunnel);

  if (isOffline(adapters, routes, snapshot)) return unknownVerdict('offline');
  if (carriers.length > 0) return detectedVerdict('high', 'interface_name', 'tunnel_carries_traffic');

  const routeKnown = routes.length > 0 || snapshot.noRoute === true;
  const tunnels = adapters.filter((adapter) => isTunnel(adapter) && isInUse(adapter));
  if (!routeKnown && tunnels.some(({ role }) => role === 'vpn')) {
    return detectedVerdict('medium', 'interface_name', 'tunnel_route_unknown');
  }
  const sure = routeKnown && !snapshot.namesOnly;
  return quietVerdict(sure ? 'high' : 'medium', tunnels.length > 0 ? 'tunnel_beside_traffic' : 'no_tunnel');
}

const withRole = (adapter: NetworkInterface, snapshot: Snapshot): Known => ({
  ...adapter,
  role: roleOf(adapter, snapshot),
});

/** A route into a dead end says nothing about where traffic goes. */
function routedAdapter(name: string | undefined, snapshot: Snapshot): Known | undefined {
  if (!name) return undefined;
  const adapter = withRole(snapshot.interfaces.find((each) => each.name === name) ?? { name, addresses: [] }, snapshot);
  return adapter.up === false || adapter.role === 'leak_guard' || adapter.role === 'loopback' ? undefined : adapter;
}

/** Systems keep IPv6-only tunnels of their own, for carrier calling and for talking to nearby devices. */
const isInUse = (adapter: Known): boolean =>
  isLive(adapter) && (usableAddresses(adapter).some(isV4) || namesVpnProgram(adapter));

/** A bridge may be the computer's real uplink, unless the computer is the router on it. */
const leadsOut = (adapter: Known): boolean =>
  adapter.role === 'ordinary' || (adapter.role === 'switch' && !usableAddresses(adapter).some(isSwitchSide));

function isOffline(adapters: Known[], routes: Known[], { noRoute }: Snapshot): boolean {
  const uplinks = adapters.filter(({ role }) => role === 'ordinary');
  if (routes.length > 0) {
    // Games LANs keep a last-resort default route, which wins when the real uplinks drop.
    const uplinksDown = uplinks.length > 0 && uplinks.every(({ up }) => up === false);
    const bridged = adapters.some((adapter) => adapter.role === 'switch' && adapter.router);
    return uplinksDown && !bridged && routes.every(({ role }) => role === 'mesh');
  }
  if (noRoute) return !adapters.some((adapter) => isLive(adapter) && leadsOut(adapter));
  return adapters.every(({ role }) => role === 'loopback');
}
