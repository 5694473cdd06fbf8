import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = Record<string, NetworkInterfaceInfo[] | undefined>;

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|bridge|u?tun|tap|wg|zt|tailscale)|vethernet|virtual|vmware/i;

function likeness(name: string, { address, netmask }: NetworkInterfaceInfo): number {
  const signs = [
    !address.startsWith('169.254.'),
    !VIRTUAL.test(name) && netmask !== '255.255.255.255',
    // A virtual switch's own end nearly always ends in .1. On a home network that is the router.
    !address.endsWith('.1'),
    address.startsWith('192.168.'),
  ];
  return signs.reduce((score, sign) => score * 2 + Number(sign), 0);
}

/** The address of this computer that others in the house most likely reach. */
export function homeAddress(interfaces: Interfaces): string {
  const [best] = Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((info) => ({ address: info.address, score: likeness(name, info) })),
    )
    .sort((a, b) => b.score - a.score);
  return best?.address ?? '127.0.0.1';
}
