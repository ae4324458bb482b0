import type { IncomingMessage, RequestListener } from 'node:http';
import { ROOM_PROTOCOL, roomGameTable } from '@parlour/core/room';
import { actorOf, isOwnHost, shareOf } from './client-identity.ts';
import { Denied } from './denied.ts';
import { Gate } from './gate.ts';
import type { Hold } from './holdings.ts';
import { checkProtocol, parseRequest, readJson, routeOf, sendAnswer, type Answer } from './http.ts';
import type { RoomServer, RoomServerOptions } from './index.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { LogCache } from './log-cache.ts';
import { note } from './output.ts';
import { RateLimiter } from './rate-limit.ts';
import { Rooms } from './rooms/rooms.ts';
import { OpenRequest } from './rooms/schemas.ts';
import { attachSockets } from './rooms/sockets.ts';
import { statusOf, type Site } from './status.ts';
import { openStore } from './store/open.ts';

const WRONG_HOST =
  "This is not the server's address. If it should be, give it as publicUrl or --public-url.";

/** What the command passes besides the library's options. */
interface CommandOptions {
  readonly limits?: Limits;
  /** The name that it listens on. */
  readonly host?: string;
  readonly site?: Site;
}

/** What the command uses besides the library's methods, to keep its other logs in the same store. */
export interface RoomService extends RoomServer {
  readonly cache: LogCache;
  readonly gate: Gate;
  isClosing(this: void): boolean;
  storeFailure(this: void): Promise<Error | undefined>;
}

function checkOptions({ store, path, publicUrl, hostKey }: RoomServerOptions): void {
  if (typeof store !== 'string' || store === '')
    throw new TypeError('"store" must be a folder or a redis:// address.');
  if (path !== undefined && !path.startsWith('/'))
    throw new TypeError('"path" must begin with a slash.');
  if (publicUrl !== undefined && !URL.canParse(publicUrl))
    throw new TypeError('"publicUrl" must be an address such as https://games.example.org/.');
  // An empty key, as from an unset variable, would let anyone open rooms.
  if (hostKey === '') throw new TypeError('"hostKey" must not be empty.');
}

/** The library and the command both serve rooms with this. It rejects if the store cannot be opened. */
export async function createRoomServer(
  given: RoomServerOptions & CommandOptions,
): Promise<RoomService> {
  checkOptions(given);
  const { store, path = '/', publicUrl, trustProxy = false, hostKey } = given;
  const { limits = DEFAULT_LIMITS, host = 'localhost', site } = given;
  const options = { rooms: true, limits, host, publicUrl, trustProxy, hostKey };
  const base = path.replace(/\/?$/, '/');
  const games = given.games && roomGameTable(given.games);
  const redis = /^rediss?:\/\//i.test(store) ? store : undefined;

  const cache = new LogCache(await openStore({ data: store, redis }), limits);
  const rooms = new Rooms(cache, games);
  const gate = new Gate(options);
  const openings = new RateLimiter(limits.openings);
  let sockets: ReturnType<typeof attachSockets> | undefined;

  const storeFailure = (): Promise<Error | undefined> =>
    cache.store.check().then(
      () => undefined,
      (error: Error) => error,
    );

  async function openRoom(request: IncomingMessage, hold: Hold): Promise<Answer> {
    const address = gate.senderOf(request);
    if (openings.isSpent(address)) throw new Denied('too-many-tries');
    const raw = await readJson(request, limits.planBytes, hold);
    checkProtocol(raw, ROOM_PROTOCOL);
    const asked = parseRequest(OpenRequest, raw);
    gate.checkHostKey(asked.hostKey, address);
    openings.spend(address, 'too-many-tries');
    if (rooms.isFinishing) throw new Denied('unavailable');
    const code = await rooms.open(actorOf(asked.token), asked.plan, shareOf(address));
    note('A room was opened.');
    return [201, { code }];
  }

  async function answer(request: IncomingMessage, hold: Hold): Promise<Answer> {
    if (!isOwnHost(request, options)) throw new Denied('other-site', WRONG_HOST);
    if (request.method === 'POST') return openRoom(request, hold);
    return [200, statusOf(request, ROOM_PROTOCOL, options, await storeFailure(), site)];
  }

  return {
    cache,
    gate,
    storeFailure,
    isClosing: () => rooms.isFinishing,
    attach(http) {
      if (sockets) throw new Error('These rooms are already attached to a server.');
      sockets = attachSockets(http, `${base}api/socket`, rooms, gate, options);
      const others = http.listeners('request') as RequestListener[];
      http.removeAllListeners('request').on('request', (request, response) => {
        if (/^(GET|POST) api\/rooms$/.test(routeOf(request, base))) {
          const hold = gate.holdFor(request);
          sendAnswer(request, response, answer(request, hold), hold);
        } else for (const listener of others) listener.call(http, request, response);
      });
    },
    async close() {
      await Promise.all([rooms.finish(), cache.finish()]);
      sockets?.engine.close();
      await cache.store.close();
    },
  };
}
