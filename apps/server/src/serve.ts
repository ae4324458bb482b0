import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Listening } from './addresses.ts';
import { apiHandler } from './api.ts';
import type { Options } from './options.ts';
import { basePathOf, portalHandler } from './portal-handler.ts';
import { DEFAULT_LIMITS, type Limits } from './rooms/limits.ts';
import { Rooms } from './rooms/rooms.ts';
import { attachSockets } from './rooms/sockets.ts';
import type { Store } from './store/store.ts';

export interface RunningServer {
  readonly listening: Listening;
  /** Where rooms are kept, or why there are none. */
  readonly roomsNote: string;
  /** Finishes pending writes, then disconnects every client. They reconnect by themselves. */
  close(): Promise<void>;
}

/** Each is loaded only when asked for, so that the games still work if it cannot load. */
async function openStore({ redis, data }: Options): Promise<Store> {
  return redis
    ? (await import('./store/redis.ts')).openRedisStore(redis)
    : (await import('./store/lmdb.ts')).openLmdbStore(data);
}

function describeRooms({ redis, data, rooms }: Options, problem: string | undefined): string {
  if (!rooms) return 'Rooms are switched off.';
  const place = redis ? `Redis at ${new URL(redis).host}` : data;
  if (!problem) return `Rooms are kept in ${place}`;
  const remedy = redis ? 'Parlour will keep trying.' : 'Choose another folder with --data.';
  return `Rooms cannot be stored in ${place} (${problem}). The games still work. ${remedy}`;
}

/** Serves the portal, and rooms if they can be stored. It rejects only if it cannot listen. */
export async function serve(
  options: Options,
  limits: Limits = { ...DEFAULT_LIMITS, rooms: options.maxRooms },
): Promise<RunningServer> {
  const http = createServer();
  await once(http.listen(options.port, options.host), 'listening');
  // Such as running out of file handles, which is temporary.
  http.on('error', (error) => console.error(`parlour: ${error.message}`));
  const { address, port } = http.address() as AddressInfo;
  const base = basePathOf(options.dir) ?? '/';
  const listening = {
    address,
    port,
    base,
    publicUrl: options.publicUrl,
    interfaces: networkInterfaces,
  };

  let rooms: Rooms | undefined;
  let failure = 'still starting';
  const storeProblem = async (): Promise<string | undefined> =>
    rooms ? rooms.store.check().then(() => undefined, messageOf) : failure;
  const files = portalHandler(options.dir);
  const api = apiHandler({ options, listening, limits, rooms: () => rooms, storeProblem });
  http.on('request', (request, response) => api(request, response) || files(request, response));

  try {
    if (options.rooms) rooms = new Rooms(await openStore(options), limits);
  } catch (error) {
    failure = messageOf(error);
  }
  const sockets = rooms && attachSockets(http, `${base}api/socket`, rooms, options);

  return {
    listening,
    roomsNote: describeRooms(options, await storeProblem()),
    async close() {
      http.close();
      await rooms?.finish();
      sockets?.engine.close();
      http.closeAllConnections();
      await rooms?.store.close();
    },
  };
}

const messageOf = (error: unknown): string => (error as Error).message;
