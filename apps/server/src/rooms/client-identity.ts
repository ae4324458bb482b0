import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** What stands for a token in a room's log, so that a copy of the log lets nobody in. */
export const actorOf = (token: string): string =>
  createHash('sha256').update(token).digest('base64url').slice(0, 22);

/** The visitor's network address. A proxy adds the one that it saw last; the rest can be forged. */
export function addressOf(request: IncomingMessage, trustProxy: boolean): string {
  const forwarded =
    trustProxy &&
    String(request.headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1);
  return (forwarded || request.socket.remoteAddress || '').trim();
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
