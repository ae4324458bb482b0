import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

/** What stands for a token in a room's log, so that a copy of the log lets nobody in. */
export const actorOf = (token: string): string =>
  createHash('sha256').update(token).digest('base64url').slice(0, 22);

/** Compares in a time that tells nothing of the secret. */
export const isSecret = (given: string, secret: string): boolean =>
  timingSafeEqual(Buffer.from(actorOf(given)), Buffer.from(actorOf(secret)));

/** The visitor's network address. A proxy adds the one that it saw last; the rest can be forged. */
export function addressOf(request: IncomingMessage, trustProxy: boolean): string {
  const forwarded =
    trustProxy &&
    String(request.headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1);
  return (forwarded || request.socket.remoteAddress || '').trim();
}

/** What an address's allowances are counted by. One IPv6 customer has a whole /64 to choose from. */
export function networkOf(address: string): string {
  if (isIP(address) !== 6 || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

const SHARES = 4096;

/**
 * Which share of the server a network uses. The number is stored with what a visitor makes, so each
 * stands for about a million IPv4 addresses, and cannot be turned back into one. A home may have many
 * IPv6 networks, so those go by their /48.
 */
export function shareOf(network: string): number {
  const site = network
    .replace(/^::ffff:/, '')
    .split(':')
    .slice(0, 3)
    .join(':');
  return createHash('sha256').update(site).digest().readUInt16BE() % SHARES;
}

/** Endings that nobody on the internet can register, and that routers give to a machine's name. */
const LOCAL_DOMAINS = ['', '.local', '.lan', '.home', '.home.arpa', '.internal', '.localdomain'];

/**
 * Whether a request names this server. Another site can point a name of its own at this computer (DNS
 * rebinding), and its pages would then pass for ours.
 */
export function isOwnHost(
  { headers }: IncomingMessage,
  { host, publicUrl }: { readonly host: string; readonly publicUrl?: string },
): boolean {
  // Every browser sends the header. Some health checks do not.
  if (!headers.host) return true;
  const name = headers.host.toLowerCase().replace(/\.?(:\d*)?$/, '');
  if (isIP(name.replace(/^\[(.*)\]$/, '$1')) || /^([\w-]+\.)*localhost$/.test(name)) return true;
  const machine = hostname().toLowerCase();
  const local = LOCAL_DOMAINS.map((domain) => machine.replace(/\..*/, '') + domain);
  return [machine, ...local, host.toLowerCase(), publicUrl && new URL(publicUrl).hostname].includes(
    name,
  );
}

/** Whether a request is from one of this site's pages, or from no page at all. */
export function isFromOwnSite({ headers, url = '' }: IncomingMessage, publicUrl?: string): boolean {
  const { origin, host, 'sec-fetch-site': site = 'same-origin' } = headers;
  // Socket.IO answers `j` with a script, which any page could load without naming its origin.
  if (site !== 'same-origin' || new URLSearchParams(url.split('?')[1]).has('j')) return false;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  return (
    new URL(origin).host === host ||
    (publicUrl !== undefined && origin === new URL(publicUrl).origin)
  );
}
