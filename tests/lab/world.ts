import { createNamespace, needNamespaces } from '../support/namespace.ts';
import { needPrograms, programPath } from '../support/programs.ts';
import {
  AUTHORITY_ADDRESS,
  HUB_ADDRESS,
  NETWORKS,
  NTFY_ADDRESS,
  OPENVPN,
  SOCKS,
  SPLIT_TUNNEL,
  WEB_ADDRESS,
  WIFI,
  WIREGUARD,
} from './plan.ts';
import { startMirror } from './processes.ts';

const BACKBONE = '203.0.113.1';

export function needLab(context) {
  needPrograms(context, 'ip', 'unshare', 'nsenter', 'nft', 'curl');
  needPrograms(context, 'wireguard-go', 'wg', 'openvpn', 'openssl', 'microsocks', 'ntfy');
  needNamespaces(context);
}

/**
 * A small world with no way out. Each router hides its network behind one public address, so `internet` can't reach in.
 *
 *     laptop ── wlan0 ── home (router and hub) ── internet (web, VPN, SOCKS and ntfy servers)
 *                         └── cafe, lookalike ─────┴── mobile (a parent's phone)
 */
export async function createWorld() {
  const internet = await createNamespace();
  const namespaces = [internet];
  const close = () => {
    for (const namespace of namespaces) namespace.close();
  };

  async function addComputer() {
    const computer = await createNamespace(internet);
    namespaces.push(computer);
    return computer;
  }

  try {
    const [laptop, home, cafe, lookalike, mobile] = await Promise.all(Array.from({ length: 5 }, addComputer));
    const routers = { home, cafe, lookalike, mobile };
    buildInternet(internet);
    for (const [name, router] of Object.entries(routers)) buildRouter(router, name, internet);
    home.run(`ip address add ${HUB_ADDRESS}/24 dev lan`);
    leadHome(cafe, 1, home);
    leadHome(lookalike, 2, home);
    // On a network with the hub's own subnet the laptop asks for the hub on the link, so the router answers for it.
    lookalike.run(
      `ip neighbour add proxy ${HUB_ADDRESS} dev lan; ip ntable change name arp_cache dev lan proxy_delay 0`,
    );

    // Otherwise the cable answers for the Wi-Fi's address, and the router goes on trying it after it is unplugged.
    laptop.run('cd /proc/sys/net/ipv4/conf/all; echo 1 > arp_ignore; echo 2 > arp_announce');
    laptop.run(`ip link add ${WIFI} type veth peer name radio netns ${home.pid}`);
    joinWifi(laptop, home, NETWORKS.home);
    // On every address, so that the far end of a tunnel serves pages too.
    await startMirror(internet, '0.0.0.0');

    /** `network` is where the laptop is. `tunnels` holds those that are up, which must recover after a move. */
    return { home, laptop, internet, routers, network: 'home', tunnels: new Set(), addComputer, close };
  } catch (error) {
    close();
    throw error;
  }
}

/** Connects the laptop's Wi-Fi to the router that holds its other end, as DHCP would. */
export function joinWifi(laptop, router, network) {
  router.run('ip link set radio master lan up');
  laptop.run(`
    ip link set ${WIFI} up
    ip address add ${network.laptop}/24 dev ${WIFI} metric 600
    ip route add default via ${network.gateway} dev ${WIFI} metric 600`);
}

function buildInternet(internet) {
  const tunnelEnds = [WIREGUARD, OPENVPN, SPLIT_TUNNEL].map(({ server }) => server);
  const servers = [WEB_ADDRESS, NTFY_ADDRESS, AUTHORITY_ADDRESS, SOCKS.host, ...tunnelEnds];
  internet.run(`
    ip link add backbone up type bridge
    ip address add ${BACKBONE}/24 dev backbone
    for address in ${servers.join(' ')}; do ip address add $address/32 dev lo; done`);
}

function buildRouter(router, name, internet) {
  const { gateway, mac, outside } = NETWORKS[name];
  internet.run(`
    ip link add to-${name} type veth peer name wan netns ${router.pid}
    ip link set to-${name} master backbone up`);
  router.run(`
    ip link add lan address ${mac} up type bridge
    ip address add ${gateway}/24 dev lan
    ip link set wan up
    ip address add ${outside}/24 dev wan
    ip route add default via ${BACKBONE}
    echo 1 > /proc/sys/net/ipv4/ip_forward
    ${programPath('nft')} 'table ip router {
      chain outward { type nat hook postrouting priority srcnat; oifname { "wan", "homeward" } masquerade; }; }'`);
}

/** Gives another network's router a private line to the hub. */
function leadHome(router, line, home) {
  const [near, far] = [`10.255.${line}.2`, `10.255.${line}.1`];
  home.run(`
    ip link add line${line} type veth peer name homeward netns ${router.pid}
    ip link set line${line} up
    ip address add ${far}/30 dev line${line}`);
  router.run(`
    ip link set homeward up
    ip address add ${near}/30 dev homeward
    ip route add ${HUB_ADDRESS} via ${far}`);
}
