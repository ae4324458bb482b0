// The client of the server's logs. It imports nothing of the portal, and also runs in Node.
import {
  LOG_PROTOCOL,
  type LogCredentials,
  type LogDenial,
  type LogExchange,
  type LogPage,
  type ServerStatus,
} from '@parlour/core/log';

/** Long enough for a page of a megabyte on a slow line. */
const TIMEOUT_MS = 60_000;
const STATUS_TIMEOUT_MS = 15_000;

/** Which log, and who is asking. */
export interface LogAccess extends LogCredentials {
  /** The portal's whole address, ending in a slash. */
  readonly portal: string;
  readonly kind: string;
  readonly id: string;
}

/** A site with no server, or a server that gave no answer. */
export type NoServer = 'static-site' | 'unreachable';

export interface LogFailure {
  readonly reason: LogDenial | NoServer;
  /** In English, for whoever is debugging. */
  readonly message?: string;
  readonly retryAfterMs?: number;
}

const TEMPORARY: readonly LogFailure['reason'][] = [
  'unreachable',
  'unavailable',
  'too-fast',
  'too-many-tries',
  'server-full',
  'share-full',
];

/** Whether the same request may succeed later. */
export const isTemporary = ({ reason }: LogFailure): boolean => TEMPORARY.includes(reason);

/** The server's answer, which is known by having the `field` or a reason. */
async function ask<Body>(url: URL, init: RequestInit, field: string): Promise<Body | LogFailure> {
  try {
    const response = await fetch(url, init);
    const text = await response.text();
    const body = (text.startsWith('{') ? JSON.parse(text) : {}) as object;
    if (field in body || 'reason' in body) return body as Body | LogFailure;
    // These come from a proxy: it has a limit of its own, or the server behind it is starting again.
    if (response.status === 413) return { reason: 'too-large' };
    const isPassing = response.status >= 500 || [408, 429].includes(response.status);
    return { reason: isPassing ? 'unreachable' : 'static-site' };
  } catch {
    return { reason: 'unreachable' };
  }
}

function send<Body>(
  method: 'POST' | 'DELETE',
  { portal, kind, id, token, claim, secret }: LogAccess,
  fields: object,
  answerField: string,
): Promise<Body | LogFailure> {
  const init = {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ protocol: LOG_PROTOCOL, token, claim, secret, ...fields }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  return ask(new URL(`api/logs/${kind}/${encodeURIComponent(id)}`, portal), init, answerField);
}

/** Adds commands to a log, and reads what is new. It never rejects: a failure has a `reason`. */
export function exchange<Command, View = null, Item = never>(
  access: LogAccess,
  request: LogExchange<Command> = {},
): Promise<LogPage<View, Item> | LogFailure> {
  return send('POST', access, request, 'cursor');
}

/** Deletes a log for good. Resolves to `null` once it is gone, now or from before. */
export async function deleteLog(access: LogAccess): Promise<LogFailure | null> {
  const answer = await send<{ deleted: true }>('DELETE', access, {}, 'deleted');
  return 'reason' in answer ? answer : null;
}

/** Has the server listen to the local network. Only the browser of whoever started it is obeyed. */
export function letPhonesJoin(portal: string): Promise<ServerStatus | LogFailure> {
  const init = { method: 'POST', signal: AbortSignal.timeout(STATUS_TIMEOUT_MS) };
  return ask(new URL('api/network', portal), init, 'protocol');
}

/** What the server at a portal's address offers. */
export async function fetchServerStatus(portal: string): Promise<ServerStatus | NoServer> {
  const init = { signal: AbortSignal.timeout(STATUS_TIMEOUT_MS) };
  const answer = await ask<ServerStatus>(new URL('api/logs', portal), init, 'protocol');
  if (!('reason' in answer)) return answer;
  return answer.reason === 'static-site' ? answer.reason : 'unreachable';
}
