import type { networkInterfaces } from 'node:os';

/** Where the server can be reached. */
export interface Listening {
  readonly address: string;
  readonly port: number;
  /** The path of the portal, with a slash at each end. */
  readonly base: string;
  readonly publicUrl?: string;
  /** Asked each time, since a laptop moves between networks. */
  readonly interfaces: typeof networkInterfaces;
}

/** Adapters that lead only to containers and virtual machines on this computer. */
const VIRTUAL = /^(docker|br-|veth|virbr|vboxnet|vmnet|vEthernet|utun|tun)/i;

export const isLoopback = (address: string): boolean => /^(::1$|(::ffff:)?127\.)/.test(address);

export function urlOf({ port, base }: Listening, host: string): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}${base}`;
}

/** The portal's addresses for other devices on the network, the likeliest first. */
export function networkUrls(listening: Listening): string[] {
  const { address, interfaces } = listening;
  if (isLoopback(address)) return [];
  if (address !== '0.0.0.0' && address !== '::') return [urlOf(listening, address)];
  return Object.entries(interfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, found]) => found ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((found) => urlOf(listening, found.address));
}
