import type { LogExchange, LogPage, ServerStatus } from '@parlour/core/log';
import { href, rootHref } from '../../platform/address.ts';
import { readText, writeText } from '../../platform/storage.ts';
import { portalText } from '../../shell/text.ts';
import { HOST_KEY } from '../../storage/keys.ts';
import {
  deleteLog,
  exchange,
  fetchServerStatus,
  type LogAccess,
  type LogFailure,
  type NoServer,
} from './client.ts';

const t = portalText('logs');

export type SiteAccess = Omit<LogAccess, 'portal'>;

/** The whole address of the portal's root, where the server is. */
export const portalUrl = (): string => new URL(rootHref(''), location.href).href;

export const serverStatus = (): Promise<ServerStatus | NoServer> => fetchServerStatus(portalUrl());

let typedKey = '';
const keyListeners = new Set<() => void>();

/** The host key that the server last took from this device. */
export const acceptedHostKey = (): string | null => readText(HOST_KEY);

export function typeHostKey(key: string): void {
  typedKey = key.trim();
}

export function watchHostKey(onChange: () => void): () => void {
  keyListeners.add(onChange);
  return () => keyListeners.delete(onChange);
}

/** Makes a request that may need the host key. A key that works is kept, and a wrong one forgotten. */
export async function withHostKey<Answer extends object>(
  request: (hostKey: string | undefined) => Promise<Answer>,
): Promise<Answer> {
  const key = acceptedHostKey() ?? (typedKey || undefined);
  const answer = await request(key);
  const reason = 'reason' in answer ? answer.reason : null;
  if (key && (reason === null || reason === 'host-key')) {
    writeText(HOST_KEY, reason ? null : key);
    keyListeners.forEach((listener) => listener());
  }
  return answer;
}

/** Adds commands to one of this site's logs, and reads what is new. */
export function askLog<Command, View = null, Item = never>(
  access: SiteAccess,
  request: LogExchange<Command> = {},
): Promise<LogPage<View, Item> | LogFailure> {
  const send = (hostKey?: string): Promise<LogPage<View, Item> | LogFailure> =>
    exchange({ ...access, portal: portalUrl() }, { ...request, hostKey });
  return request.create ? withHostKey(send) : send();
}

export const removeLog = (access: SiteAccess): Promise<LogFailure | null> =>
  deleteLog({ ...access, portal: portalUrl() });

/** A token that is being replaced, and those before it. Each costs a request when a log refuses, so few are kept. */
export const retiredTokens = (held: { token: string; formerTokens?: string[] }): string[] =>
  [held.token, ...(held.formerTokens ?? [])].slice(0, 5);

const LOOPBACK = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const PRIVATE_ADDRESS = /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[f[cde].+)$/;
const LOCAL_NAME = /^[^.:]+$|\.(local|lan|home|home\.arpa|internal|localdomain)$/;

/** The address of a page for other devices to open, and from how far they can. */
export function sharedAddress(
  status: Pick<ServerStatus, 'publicUrl' | 'addresses'> | NoServer | undefined,
  path: string,
): { url: string; reach: 'this-computer' | 'local-network' | 'anywhere' } {
  const { publicUrl, addresses } = typeof status === 'object' ? status : NO_ADDRESSES;
  const root = publicUrl ?? (LOOPBACK.test(location.hostname) ? addresses[0] : null) ?? portalUrl();
  const url = root + href(path).slice(rootHref('').length);
  const { hostname } = new URL(root);
  if (LOOPBACK.test(hostname)) return { url, reach: 'this-computer' };
  const isLocal = PRIVATE_ADDRESS.test(hostname) || LOCAL_NAME.test(hostname);
  return { url, reach: isLocal ? 'local-network' : 'anywhere' };
}

const NO_ADDRESSES: Pick<ServerStatus, 'publicUrl' | 'addresses'> = {
  publicUrl: null,
  addresses: [],
};

const FAILURES = {
  'static-site': 'staticSite',
  'switched-off': 'switchedOff',
  unreachable: 'unreachable',
  unavailable: 'unavailable',
  'no-log': 'noLog',
  deleted: 'deleted',
  taken: 'taken',
  'not-allowed': 'notAllowed',
  'host-key': 'wrongHostKey',
  malformed: 'outdated',
  outdated: 'outdated',
  unreadable: 'unreadable',
  'other-site': 'otherSite',
  'too-large': 'tooLarge',
  'log-full': 'logFull',
  'server-full': 'serverFull',
  'share-full': 'shareFull',
  'too-many-tries': 'tooManyTries',
  'too-fast': 'tooFast',
} as const satisfies Record<LogFailure['reason'], string>;

/** A failure, in a sentence. */
export const failureText = ({ reason }: LogFailure): string => t(FAILURES[reason] ?? 'outdated');
