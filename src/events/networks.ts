import { sameNetwork, type Uplink } from '../detection/network.ts';
import type { EventOf } from './event.ts';
import { type KnownNetwork, type Ledger, record, withMemory, withStatus } from './ledger.ts';
import { endQuietOnNetwork } from './quiet.ts';
import { MOST_EXPECTED_NETWORKS } from './status.ts';

const MOST_UNMARKED_NETWORKS = 20;
const MOST_NOTICES = 50;

/**
 * A network stays known by the uplinks that it was first seen with, and only their routers are filled in later.
 * If it took on every uplink seen beside them, two networks that overlap for a moment would become one.
 */
function refined(network: KnownNetwork, uplinks: Uplink[]): KnownNetwork {
  if (network.links.length === 0) return { ...network, links: uplinks };
  const seenNow = (known: Uplink): Uplink => uplinks.find(({ subnet }) => subnet === known.subnet) ?? known;
  return { ...network, links: network.links.map((known) => (known.router ? known : seenNow(known))) };
}

function withoutStale(networks: KnownNetwork[]): KnownNetwork[] {
  const recent = networks
    .filter(({ markedBy, notices }) => !markedBy && notices.length)
    .slice(0, MOST_UNMARKED_NETWORKS);
  return networks.filter((network) => network.markedBy || recent.includes(network));
}

/** No uplinks at all, as in sleep or between access points, is never a move. */
export function arriveAt(ledger: Ledger, uplinks: Uplink[], now: number): Ledger {
  return uplinks.length === 0 ? ledger : withMarksShown(placed(ledger, uplinks, now), uplinks);
}

function placed(ledger: Ledger, uplinks: Uplink[], now: number): Ledger {
  const { here, elsewhere } = ledger.memory;
  if (here.links.length === 0 || sameNetwork(here.links, uplinks))
    return withMemory(ledger, { here: refined(here, uplinks) });

  const known = elsewhere.find((network) => sameNetwork(network.links, uplinks));
  const moved = withMemory(ledger, {
    here: refined(known ?? { links: uplinks, notices: [], quietUses: 0 }, uplinks),
    elsewhere: withoutStale([here, ...elsewhere.filter((network) => network !== known)]),
  });
  return endQuietOnNetwork(withStatus(moved, { notice: null }), now);
}

/** A mark goes by subnet if its network has an uplink with no known router, or if routers can't be seen just now. */
function withMarksShown(ledger: Ledger, uplinks: Uplink[] = []): Ledger {
  const lacksRouter = (some: Uplink[]): boolean => some.some(({ router }) => !router);
  const expected = ledger.status.expected.map(({ notice, label }) => {
    const marked = knownNetworks(ledger).find(({ markedBy }) => markedBy === notice);
    return { notice, label, ...(lacksRouter([...(marked?.links ?? []), ...uplinks]) && { bySubnet: true }) };
  });
  const expectedHere = expected.find(({ notice }) => notice === ledger.memory.here.markedBy)?.label ?? null;
  return withStatus(ledger, { expected, expectedHere });
}

export function noticeHere(ledger: Ledger, notice: string): Ledger {
  const { here } = ledger.memory;
  const notices = [notice, ...here.notices].slice(0, MOST_NOTICES);
  return withStatus(withMemory(ledger, { here: { ...here, notices } }), { notice });
}

function withMark(ledger: Ledger, network: KnownNetwork, markedBy: string | undefined): Ledger {
  const change = (other: KnownNetwork): KnownNetwork => (other === network ? { ...other, markedBy } : other);
  return withMemory(ledger, { here: change(ledger.memory.here), elsewhere: ledger.memory.elsewhere.map(change) });
}

const knownNetworks = ({ memory }: Ledger): KnownNetwork[] => [memory.here, ...memory.elsewhere];

export function markExpected(ledger: Ledger, { notice, label }: EventOf<'network_marked'>, now: number): Ledger {
  const { oftenQuiet } = ledger.status;
  const network = knownNetworks(ledger).find((known) => known.links.length && known.notices.includes(notice));
  const others = ledger.status.expected.filter((mark) => mark.notice !== network?.markedBy);
  if (!network || others.length >= MOST_EXPECTED_NETWORKS) {
    const next = withStatus(ledger, oftenQuiet === notice ? { oftenQuiet: null } : {});
    return record(next, { type: 'network_not_found' }, now);
  }
  const marked = withStatus(withMark(ledger, network, notice), {
    expected: [...others, { notice, label }],
    oftenQuiet: oftenQuiet && network.notices.includes(oftenQuiet) ? null : oftenQuiet,
  });
  return withMarksShown(marked);
}

export function unmarkExpected(ledger: Ledger, notice: string): Ledger {
  const network = knownNetworks(ledger).find(({ markedBy }) => markedBy === notice);
  const expected = ledger.status.expected.filter((mark) => mark.notice !== notice);
  return withMarksShown(withStatus(network ? withMark(ledger, network, undefined) : ledger, { expected }));
}
