import * as z from 'zod/mini';
import { type Ip, isV4, parseIp, subnetOf } from './ip.ts';
import type { Signals } from './judge.ts';
import { isEarlyHost, isUplinkOrTunnel, LIKENESS, tunnelLikeness } from './pools.ts';
import { type Role, roleOf } from './roles.ts';
import { type Snapshot, usableAddresses } from './snapshot.ts';
import { detectedVerdict, quietVerdict, unknownVerdict, type Verdict } from './verdict.ts';

/** An address from WebRTC, and the keyed hash of its `addressLabel`. */
export type LocalAddress = { address: string; key: string };
type Parsed = { ip: Ip; key: string };

const MAX_KEYS = 64;
const Keys = z.array(z.string()).check(z.maxLength(MAX_KEYS));

/** What earlier checks showed about addresses that look like a tunnel's, oldest first. */
export const Baseline = z.object({ usual: Keys, tunnels: Keys });
export type Baseline = z.infer<typeof Baseline>;
export const EMPTY_BASELINE: Baseline = { usual: [], tunnels: [] };

/** Survives a new lease, yet tells a home's 10.8.0.57 from a tunnel's 10.8.0.2. */
export function addressLabel(address: string): string {
  const ip = parseIp(address);
  if (!ip) return address;
  return isV4(ip) && isEarlyHost(ip) ? `${subnetOf(ip)} early` : subnetOf(ip);
}

export function judgeAddresses(local: LocalAddress[] | undefined, baseline: Baseline): Verdict {
  if (local?.length === 0) return unknownVerdict('offline');
  if (!local?.some(({ address }) => parseIp(address))) return unknownVerdict('addresses_unavailable');
  return sortAddresses(local, baseline).tunnels.length > 0
    ? detectedVerdict('medium', 'local_addresses', 'tunnel_like_address')
    : quietVerdict('medium', 'usual_addresses');
}

/** A tunnel needs an uplink beneath it, so the least tunnel-like address is an uplink, and so are others of its site. */
export function sortAddresses(local: LocalAddress[], baseline: Baseline): { uplinks: Parsed[]; tunnels: Parsed[] } {
  const likeness = ({ ip, key }: Parsed): number => (baseline.usual.includes(key) ? LIKENESS.none : tunnelLikeness(ip));
  const seenAsTunnel = ({ key }: Parsed): number => Number(baseline.tunnels.includes(key));
  const ranked = candidates(local).sort((a, b) => seenAsTunnel(a) - seenAsTunnel(b) || likeness(a) - likeness(b));
  const sites = ranked.filter((each, rank) => rank === 0 || likeness(each) === LIKENESS.none).map(siteOf);
  const isTunnel = (each: Parsed): boolean => likeness(each) === LIKENESS.certain || !sites.includes(siteOf(each));
  return { uplinks: ranked.filter((each) => !isTunnel(each)), tunnels: ranked.filter(isTunnel) };
}

/** An address becomes usual by being the only way out, or on the companion's word. Lasting long counts for nothing. */
export function learn({ local = [], snapshot, baseline }: Signals): Baseline {
  const { usual, tunnels } = snapshot ? shownByCompanion(local, snapshot) : shownByAddresses(local, baseline);
  return {
    usual: remember(baseline.usual, keysOf(usual), keysOf(tunnels)),
    tunnels: remember(baseline.tunnels, keysOf(tunnels), keysOf(usual)),
  };
}

type Lesson = { usual: Parsed[]; tunnels: Parsed[] };

function shownByAddresses(local: LocalAddress[], baseline: Baseline): Lesson {
  const { uplinks, tunnels } = sortAddresses(local, baseline);
  // A tunnel keeps its address when the uplink beneath it drops, and is then alone without being a way out.
  const usual = tunnels.length > 0 ? [] : uplinks.filter(({ key }) => !baseline.tunnels.includes(key));
  return { usual, tunnels };
}

function shownByCompanion(local: LocalAddress[], snapshot: Snapshot): Lesson {
  const heldBy = (...roles: Role[]): Parsed[] => {
    const held = snapshot.interfaces
      .filter((adapter) => roles.includes(roleOf(adapter, snapshot)))
      .flatMap(usableAddresses);
    return candidates(local).filter(({ ip }) => held.map(String).includes(String(ip)));
  };
  return { usual: heldBy('ordinary', 'switch'), tunnels: heldBy('vpn') };
}

function candidates(local: LocalAddress[]): Parsed[] {
  return local.flatMap(({ address, key }) => {
    const ip = parseIp(address);
    return ip && isUplinkOrTunnel(ip) ? [{ ip, key }] : [];
  });
}

const siteOf = ({ ip }: Parsed): string => ip.toByteArray().slice(0, 2).join('.');

const keysOf = (addresses: Parsed[]): string[] =>
  addresses.filter(({ ip }) => tunnelLikeness(ip) > LIKENESS.none).map(({ key }) => key);

function remember(known: string[], added: string[], disproved: string[]): string[] {
  const kept = known.filter((key) => !added.includes(key) && !disproved.includes(key));
  return [...kept, ...new Set(added)].slice(-MAX_KEYS);
}
