import type { NetworkInterface } from './snapshot.ts';

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** What an interface's name or description hints at. roles.ts weighs each hint against the interface's shape. */
export const NAMES = {
  loopback: /^lo\d*$|loopback/i,

  /** Dummy devices that hold a default route so that nothing leaks while a VPN is down. */
  leakGuard: /leakintrf|^pvpn\w*intrf|kill.?switch/i,

  /** Tunnels that carry one IP version over the other. */
  transition: anyOf(/teredo|isatap|6to4|6in4|6rd|ip-?https|ds-?lite|nat64/, /^(stf|gif|sit)\d|^he-?ipv6|^clat|^v4-/),

  virtualSwitch: anyOf(
    /^(docker|br-|virbr|veth|vnet|vmnet|vmenet|vmtap|vboxnet|vnic|macvtap|lx[cd]|incus|mpqemu|waydroid|arc(br|_))/,
    /^(podman|cni|flannel|cali|cilium|kube|weave|vxlan|ovs-|tunl\d|bridge\d{3}|awdl|llw|anpi|tap\d+i\d)/,
    /hyper-v virtual|host-only|vmnet\d|vmware virtual|parallels|wi-?fi direct|hosted network/,
  ),

  /** Networks between one's own devices or friends, which carry web traffic only when told to. */
  mesh: anyOf(
    /tailscale|zerotier|hamachi|radmin|nebula|netbird|netmaker|twingate|yggdrasil|husarnet|easytier|innernet/,
    /meshnet|tunngle|teamviewer|^(zt\d|zt\w{8}|feth\d+|ham\d|wt\d|sdwan\d|ygg\d?)$/,
  ),

  vpn: anyOf(
    /vpn|wireguard|wintun|ikev2|l2tp|pptp|sstp|tap-win|\btap\b.*adapter|^n?wg|^awg|^cscotun|^gpd\d/,
    /nordlynx|nordtun|proton|mullvad|windscribe|surfshark|cyberghost|tunnelbear|ipvanish|hotspot ?shield|anchorfree/,
    /private internet|hide\.me|lightway|psiphon|outline|amnezia|adguard|secureline|phantom|cloudflare|\bwarp\b/,
    /clash|mihomo|^meta$|sing-?(box|tun)|v2ray|xray|neko(ray|box)|hiddify|karing|tun2(socks|proxy)|sstap|softether/,
    /anyconnect|cisco secure|pangp|globalprotect|forti(net|client|ssl)|juniper|pulse secure|ivanti|check ?point/,
    /sonicwall|netextender|citrix virtual|zscaler|sophos|sangfor|watchguard|barracuda|shrew soft/,
  ),

  /** Says that it is a tunnel, and nothing of what for. */
  tunnel: /^u?tun|tun\d*$|\btunnel\b|^(ipsec|xfrm|vti)/i,
  tap: /^tap/i,
  ppp: /^ppp/i,

  /** Devices that reach a provider and have a tunnel's shape. */
  modem: /^(ww(an|[pxs]|\d)|rmnet|ccmni|pdp_ip|qmimux|mhi_|venet|usb\d|seth_)/i,
  /** What Windows and people call such a connection. */
  provider: anyOf(
    /pppoe|dsl|broadband|dial-?up|modem|cellular|mobile (network|connect)|\b(wwan|hspa|umts|gprs)\b/,
    /breitband|banda (larga|ancha)|haut débit|szerokopasmowe|высокоскоростное|宽带|寬頻|ブロードバンド|광대역/,
  ),
  /** Names a modem's connection, and as often a Wi-Fi band or anything else that is meant to sound fast. */
  generation: /\b(lte|[345]g)\b/i,

  wifi: /wi-?fi|wireless|wlan|802\.11|^wl[opsx]/i,
  /** What Linux and macOS call a network card, or a bond or VLAN on one. */
  card: /^(eth|en|em\d|wl|p\d+p\d|ib|bond|team|vlan|br\d|bnep|[lw]an)/i,
  hardware: anyOf(
    /intel|realtek|broadcom|qualcomm|atheros|mediatek|marvell|ralink|killer|asix|nvidia|virtio|vmxnet/,
    /wi-?fi|wireless|wlan|802\.11|gigabit|\bgbe\b|\bpci|\busb\b|bluetooth|remote ndis|hyper-v network/,
  ),
};

export const isHardware = ({ description = '' }: NetworkInterface): boolean => NAMES.hardware.test(description);

/** Anyone can rename an adapter, so a description that names hardware has the last word. */
export function named(adapter: NetworkInterface, pattern: RegExp): boolean {
  return pattern.test(adapter.description ?? '') || (!isHardware(adapter) && pattern.test(adapter.name));
}
