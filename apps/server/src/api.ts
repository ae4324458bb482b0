import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { ROOM_PROTOCOL, type RoomDenial, type RoomsStatus } from '@parlour/core/room';
import { safeParse } from 'valibot';
import { isLoopback, networkUrls, type Listening } from './addresses.ts';
import type { Options } from './options.ts';
import { RateLimiter } from './rooms/rate-limit.ts';
import { Denied, denialOf } from './rooms/denied.ts';
import type { Limits } from './rooms/limits.ts';
import type { Rooms } from './rooms/rooms.ts';
import { checkProtocol, OpenRequest } from './rooms/schemas.ts';
import { actorOf, addressOf, isFromOwnSite } from './rooms/client-identity.ts';

interface Context {
  readonly options: Options;
  readonly listening: Listening;
  readonly limits: Limits;
  rooms(this: void): Rooms | undefined;
  storeProblem(this: void): Promise<string | undefined>;
}

type Answer = readonly [status: number, body: object];

const STATUS_OF: Partial<Record<RoomDenial, number>> = {
  'other-site': 403,
  'too-large': 413,
  'too-many-tries': 429,
  'too-many-rooms': 503,
  unavailable: 503,
};

/** Answers the addresses that are not files, and says whether a request was for one of them. */
export function apiHandler(
  context: Context,
): (request: IncomingMessage, response: ServerResponse) => boolean {
  const { options, listening, limits, rooms, storeProblem } = context;
  const openings = new RateLimiter(limits.openings);

  async function health(): Promise<Answer> {
    if (!options.rooms) return [200, { status: 'ok', rooms: 'off' }];
    if (await storeProblem()) return [503, { status: 'degraded', rooms: 'unavailable' }];
    return [200, { status: 'ok', rooms: 'ok' }];
  }

  async function status(request: IncomingMessage): Promise<Answer> {
    const detail = options.rooms ? await storeProblem() : undefined;
    const isOwnComputer =
      !request.headers['x-forwarded-for'] && isLoopback(addressOf(request, false));
    const body: RoomsStatus = {
      protocol: ROOM_PROTOCOL,
      problem: options.rooms ? (detail ? 'storage' : null) : 'switched-off',
      detail: (isOwnComputer && detail) || null,
      publicUrl: options.publicUrl ?? null,
      addresses: isOwnComputer ? networkUrls(listening) : [],
      localOnly: isLoopback(listening.address),
    };
    return [200, body];
  }

  async function open(request: IncomingMessage): Promise<Answer> {
    if (!isFromOwnSite(request, options.publicUrl)) throw new Denied('other-site');
    // Node reads no more than the stated length, so a body that states none is refused too.
    if (!(Number(request.headers['content-length']) <= limits.planBytes))
      throw new Denied('too-large');
    if (!openings.take(addressOf(request, options.trustProxy))) throw new Denied('too-many-tries');
    const raw = await json(request).catch(() => undefined);
    checkProtocol(raw);
    const parsed = safeParse(OpenRequest, raw, { abortEarly: true });
    if (!parsed.success) {
      const [{ path = [], message }] = parsed.issues;
      throw new Denied('malformed', `${path.map(({ key }) => String(key)).join('.')}: ${message}`);
    }
    const code = await rooms()?.open(actorOf(parsed.output.token), parsed.output.plan);
    if (!code) throw new Denied('unavailable');
    return [201, { code }];
  }

  function route(request: IncomingMessage): Promise<Answer> | undefined {
    const [path] = (request.url ?? '').split('?');
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (isRead && (path === '/healthz' || path === `${listening.base}healthz`)) return health();
    if (path !== `${listening.base}api/rooms`) return undefined;
    if (isRead) return status(request);
    return request.method === 'POST' ? open(request) : undefined;
  }

  return (request, response) => {
    const answer = route(request)?.catch((error: unknown): Answer => {
      const reason = denialOf(error);
      // Closing avoids reading the rest of a body that was refused.
      response.setHeader('Connection', 'close');
      const message = error instanceof Denied ? error.message : reason;
      return [STATUS_OF[reason] ?? 400, { reason, message }];
    });
    void answer?.then(([code, body]) => {
      const headers = {
        'Content-Type': 'application/json',
        'Cache-Control': 'no-store',
        'X-Content-Type-Options': 'nosniff',
      };
      response.writeHead(code, headers).end(JSON.stringify(body));
    });
    return answer !== undefined;
  };
}
