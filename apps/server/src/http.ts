import type { IncomingMessage, ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import * as v from 'valibot';
import { Denied, denialOf, type Denial } from './denied.ts';
import type { Hold } from './holdings.ts';

/** How long the rest of a refused request is read and thrown away. */
const DRAIN_MS = 15_000;

export type Answer = readonly [status: number, body: object, headers?: Record<string, string>];

const STATUS_OF: Partial<Record<Denial, number>> = {
  'other-site': 403,
  'not-allowed': 403,
  'host-key': 403,
  'no-log': 404,
  taken: 409,
  deleted: 410,
  'too-large': 413,
  'log-full': 413,
  'share-full': 429,
  'too-many-tries': 429,
  'too-fast': 429,
  'too-many-rooms': 503,
  'server-full': 503,
  'switched-off': 503,
  unavailable: 503,
};

/** The form of a token, and of any other secret or id that nobody can guess. */
export const HEX = /^[0-9a-f]{32}$/;

export const Token = v.pipe(v.string(), v.regex(HEX, 'A token is 32 hexadecimal digits.'));

export const textUpTo = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(length));

export const whole = (min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const listUpTo = <Input, Output>(
  item: v.GenericSchema<Input, Output>,
  length: number,
): v.GenericSchema<Input[], Output[]> => v.pipe(v.array(item), v.maxLength(length));

/** A request's method and its path below `base`, as in `GET api/rooms`. Any other path is left whole. */
export function routeOf({ method, url = '' }: IncomingMessage, base: string): string {
  const [whole = ''] = url.split('?');
  const path = whole.startsWith(base) ? whole.slice(base.length) : whole;
  return `${method === 'HEAD' ? 'GET' : method} ${path}`;
}

/** Checked before any schema, since a page of another release may send other fields. */
export function checkProtocol(raw: unknown, protocol: number): void {
  const given = parseRequest(v.object({ protocol: v.number() }), raw);
  if (given.protocol !== protocol) throw new Denied('outdated');
}

/** What a schema makes of a request. The denial names the field that is wrong. */
export function parseRequest<Output>(
  schema: v.GenericSchema<unknown, Output>,
  raw: unknown,
): Output {
  const parsed = v.safeParse(schema, raw, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [{ path = [], message }] = parsed.issues;
  const field = path.map(({ key }) => String(key)).join('.');
  const problem = field ? `${field}: ${message}` : 'The body must be a JSON object.';
  throw new Denied('malformed', problem.slice(0, 500));
}

/** A request's body, or `undefined` if that is not JSON. One that is too large is never held. */
export async function readJson(
  request: IncomingMessage,
  maxBytes: number,
  hold: Hold,
): Promise<unknown> {
  const tooLarge = (): Denied =>
    new Denied('too-large', `A request can be up to ${maxBytes} bytes.`);
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge();
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      const { length } = chunk as Buffer;
      bytes += length;
      if (bytes > maxBytes) throw tooLarge();
      hold.add(length);
      chunks.push(chunk as Buffer);
    }
    return JSON.parse(String(Buffer.concat(chunks)));
  } catch (error) {
    if (error instanceof Denied) throw error;
    return undefined;
  }
}

/** The answer that tells a client why its request failed. */
function refusalOf(error: unknown): Answer {
  const reason = denialOf(error);
  const { message, retryAfterMs } = error instanceof Denied ? error : new Denied(reason);
  return [STATUS_OF[reason] ?? 400, { reason, message, retryAfterMs }];
}

type Written = readonly [status: number, text: string, headers?: Record<string, string>];

const written = ([status, body, headers]: Answer): Written => [
  status,
  JSON.stringify(body),
  headers,
];

function sendJson(
  request: IncomingMessage,
  response: ServerResponse,
  [status, text, headers]: Written,
): void {
  response.writeHead(status, {
    'Content-Type': 'application/json',
    'Content-Length': Buffer.byteLength(text),
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
    ...headers,
  });
  if (request.complete) return void response.end(text);
  // Closing on a client that is still sending would reset the connection, and lose the answer.
  response.write(text);
  const timer = setTimeout(() => response.destroy(), DRAIN_MS).unref();
  finished(request.resume(), () => {
    clearTimeout(timer);
    response.end();
  });
}

/**
 * Sends an answer once it is ready, or why it failed. The request's `hold` lasts until the client has
 * taken the answer, or has gone and left no work waiting.
 */
export function sendAnswer(
  request: IncomingMessage,
  response: ServerResponse,
  answer: Promise<Answer>,
  hold?: Hold,
): void {
  void answer
    .then((ready) => {
      const whole = written(ready);
      hold?.add(whole[1].length);
      return whole;
    })
    .catch((error: unknown) => written(refusalOf(error)))
    .then((whole) => {
      sendJson(request, response, whole);
      finished(response, () => hold?.release());
    });
}
