import type { NetworkInterfaceInfo, networkInterfaces } from 'node:os';

/** Where the server can be reached. */
export interface Listening {
  /** It changes when the owner lets phones join. */
  address: string;
  readonly port: number;
  /** The path of the portal, with a slash at each end. */
  readonly base: string;
  readonly publicUrl?: string;
  /** Asked each time, since a laptop moves between networks. */
  readonly interfaces: typeof networkInterfaces;
}

/** Adapters that lead to a VPN, or to containers and virtual machines on this computer. */
const VIRTUAL_NAME =
  /^(br-|veth|virbr|vmnet|bridge\d{3}|u?tun|tap|wg|zt|ppp|ipsec|cni|lx[cd]|incus|feth)|docker|podman|wsl|vpn|vbox|virtualbox|vmware|tailscale|zerotier|wireguard|nordlynx|hamachi|warp/i;
/** A tunnel has no hardware address. The others are Docker's, Hyper-V's, VirtualBox's, VMware's and Cisco's. */
const VIRTUAL_MAC = /^(00:00:00|02:42|00:15:5d|0a:00:27|00:50:56:c0|00:05:9a)/i;
/** Self-assigned addresses, those that mesh VPNs use, and VirtualBox's own network. */
const UNLIKELY_ADDRESS = /^(169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])|192\.168\.56)\./;

export const isLoopback = (address: string): boolean => /^(::1$|(::ffff:)?127\.)/.test(address);

function urlOf({ port, base }: Listening, host: string): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}${base}`;
}

/** The portal's address on the server's own computer. */
export function ownUrl(listening: Listening): string {
  const { address } = listening;
  return urlOf(listening, ['0.0.0.0', '::', '127.0.0.1'].includes(address) ? 'localhost' : address);
}

/** Higher for an address that a phone on the same Wi-Fi is less likely to reach. */
function doubtOf(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const signs = [
    VIRTUAL_NAME.test(name),
    VIRTUAL_MAC.test(mac),
    UNLIKELY_ADDRESS.test(address),
    netmask === '255.255.255.255',
  ];
  // Between two real adapters, the range that home routers use wins.
  return 2 * signs.filter(Boolean).length + Number(!address.startsWith('192.168.'));
}

/** The portal's addresses for other devices on the network, the likeliest first. */
export function networkUrls(listening: Listening): string[] {
  const { address, interfaces } = listening;
  if (isLoopback(address)) return [];
  if (address !== '0.0.0.0' && address !== '::') return [urlOf(listening, address)];
  return Object.entries(interfaces())
    .flatMap(([name, all = []]) => all.map((found) => ({ ...found, doubt: doubtOf(name, found) })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => a.doubt - b.doubt)
    .map((found) => urlOf(listening, found.address));
}
