/** Every name and address in the lab. Public addresses come from the ranges kept for documentation. */

export const HUB_ADDRESS = '192.168.1.10';
export const WEB_ADDRESS = '192.0.2.80';
export const NTFY_ADDRESS = '192.0.2.90';
export const AUTHORITY_ADDRESS = '192.0.2.100';
export const WIFI = 'wlan0';

/** `outside` is the router's public address, which the web server sees when nothing is in between. */
export const NETWORKS = {
  home: { laptop: '192.168.1.123', gateway: '192.168.1.1', mac: '02:1a:b0:00:00:a1', outside: '203.0.113.21' },
  cafe: { laptop: '192.168.43.187', gateway: '192.168.43.1', mac: '02:1a:b0:00:00:b2', outside: '203.0.113.22' },
  // Nothing but its router tells this one from home.
  lookalike: { laptop: '192.168.1.123', gateway: '192.168.1.1', mac: '02:1a:b0:00:00:c3', outside: '203.0.113.23' },
  // Only a parent's phone is ever here.
  mobile: { laptop: '172.20.10.2', gateway: '172.20.10.1', mac: '02:1a:b0:00:00:d4', outside: '203.0.113.24' },
};

/** `address` is the laptop's end of a tunnel, `peer` the far end, and `server` the public address that carries it. */
export const WIREGUARD = { name: 'quokka7', address: '10.66.113.42', peer: '10.66.113.1', server: '198.51.100.61' };
export const OPENVPN = { name: 'tun47', address: '10.8.0.2', peer: '10.8.0.1', server: '198.51.100.62' };
export const SPLIT_TUNNEL = {
  name: 'wg-office9',
  address: '10.77.204.58',
  peer: '10.77.204.1',
  server: '198.51.100.63',
};
export const SOCKS = { host: '198.51.100.77', port: 1080 };

export const BRIDGE = { name: 'docker0', address: '172.17.0.1', port: 'veth9f3c2e1', container: '172.17.0.2' };
export const CABLE = { name: 'enp3s0', address: '192.168.1.164' };

/** What gives away the provider or the place, and so must be found in no store and no log. */
export const TELLTALES = [
  ...new Set([
    WIFI,
    ...Object.values(NETWORKS).flatMap(({ laptop, mac }) => [laptop, mac]),
    ...[WIREGUARD, OPENVPN, SPLIT_TUNNEL, BRIDGE, CABLE].flatMap(Object.values),
    SOCKS.host,
  ]),
];
