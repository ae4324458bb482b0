import type { IncomingMessage } from 'node:http';
import type { ServerStatus } from '@parlour/core/log';
import { isLoopback, networkUrls, type Listening } from './addresses.ts';
import { addressOf } from './client-identity.ts';
import { DAY_MS } from './limits.ts';
import type { Options } from './options.ts';
import type { Owner } from './owner.ts';

/** What the command knows of its HTTP server. A library's is its owner's affair. */
export interface Site {
  readonly listening: Listening;
  readonly owner?: Owner;
}

/** What a server offers to the sender of a request. */
export function statusOf(
  request: IncomingMessage,
  protocol: number,
  options: Pick<Options, 'rooms' | 'limits' | 'publicUrl' | 'hostKey'>,
  storeFailure: Error | undefined,
  site?: Site,
): ServerStatus {
  const failure = options.rooms ? storeFailure : undefined;
  const isOwnComputer =
    !request.headers['x-forwarded-for'] && isLoopback(addressOf(request, false));
  return {
    protocol,
    problem: options.rooms ? (failure ? 'storage' : null) : 'switched-off',
    detail: (isOwnComputer && failure?.message) || null,
    publicUrl: options.publicUrl ?? null,
    addresses: site && isOwnComputer ? networkUrls(site.listening) : [],
    localOnly: site !== undefined && isLoopback(site.listening.address),
    isOwner: site?.owner?.sent(request) ?? false,
    needsHostKey: options.hostKey !== undefined,
    keepDays: options.limits.keepMs / DAY_MS,
  };
}
