import { sameNetwork, type Uplink } from '../detection/network.ts';
import type { EventOf } from './event.ts';
import { type KnownNetwork, type Ledger, record, withMemory, withStatus } from './ledger.ts';
import { endQuietOnNetwork } from './quiet.ts';
import { MOST_EXPECTED_NETWORKS } from './status.ts';

const MOST_UNMARKED_NETWORKS = 20;
const MOST_NOTICES = 50;

/**
 * A network stays known by the links that it was first seen with, and only their routers are filled in later.
 * If it took on every link seen beside them, two networks that overlap for a moment would become one.
 */
function refined(network: KnownNetwork, links: Uplink[]): KnownNetwork {
  if (network.links.length === 0) return { ...network, links };
  const seenNow = (link: Uplink): Uplink => links.find(({ subnet }) => subnet === link.subnet) ?? link;
  return { ...network, links: network.links.map((link) => (link.router ? link : seenNow(link))) };
}

function withoutStale(networks: KnownNetwork[]): KnownNetwork[] {
  const recent = networks
    .filter(({ markedBy, notices }) => !markedBy && notices.length)
    .slice(0, MOST_UNMARKED_NETWORKS);
  return networks.filter((network) => network.markedBy || recent.includes(network));
}

/** No links at all, as in sleep or between access points, is never a move. */
export function arriveAt(ledger: Ledger, links: Uplink[], now: number): Ledger {
  const { here, elsewhere } = ledger.memory;
  if (links.length === 0) return ledger;
  if (here.links.length === 0 || sameNetwork(here.links, links))
    return withMemory(ledger, { here: refined(here, links) });

  const known = elsewhere.find((network) => sameNetwork(network.links, links));
  const moved = withMemory(ledger, {
    here: refined(known ?? { links, notices: [], quietUses: 0 }, links),
    elsewhere: withoutStale([here, ...elsewhere.filter((network) => network !== known)]),
  });
  return endQuietOnNetwork(withStatus(moved, { notice: null }), now);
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
  const network = knownNetworks(ledger).find(({ notices, links }) => links.length && notices.includes(notice));
  const others = ledger.status.expected.filter((mark) => mark.notice !== network?.markedBy);
  if (!network || others.length >= MOST_EXPECTED_NETWORKS) {
    const next = withStatus(ledger, oftenQuiet === notice ? { oftenQuiet: null } : {});
    return record(next, { type: 'network_not_found' }, now);
  }
  return withStatus(withMark(ledger, network, notice), {
    expected: [...others, { notice, label }],
    oftenQuiet: oftenQuiet && network.notices.includes(oftenQuiet) ? null : oftenQuiet,
  });
}

export function unmarkExpected(ledger: Ledger, notice: string): Ledger {
  const network = knownNetworks(ledger).find(({ markedBy }) => markedBy === notice);
  const expected = ledger.status.expected.filter((mark) => mark.notice !== notice);
  return withStatus(network ? withMark(ledger, network, undefined) : ledger, { expected });
}
