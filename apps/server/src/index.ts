/// <reference types="node" preserve="true" />
import type { RequestListener, Server } from 'node:http';
import type { Game } from '@parlour/core';
import { roomGameTable, type RoomGame } from '@parlour/core/room';
import { apiHandler } from './api.ts';
import { isOwnHost } from './client-identity.ts';
import { Denied } from './denied.ts';
import { refusalOf, sendJson } from './http.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { startRooms } from './rooms/service.ts';

/** What {@link createRoomServer} takes. */
export interface RoomServerOptions {
  /** Each game by itself, or as a `RoomGame` with its scoring. The default is Parlour's five. */
  readonly games?: readonly (Game | RoomGame)[];
  /** Where rooms are kept: a folder, which is made if need be, or a `redis://` address. */
  readonly store: string;
  /** The path that `api/rooms` and `api/socket` are below. The default is `/`. */
  readonly path?: string;
  /** The site's address. Without it, only this machine's own names and addresses are answered. */
  readonly publicUrl?: string;
  /** Whether a proxy in front gives each visitor's address, in `X-Forwarded-For`. */
  readonly trustProxy?: boolean;
  /** A secret that opening a room then needs. */
  readonly hostKey?: string;
}

/** Rooms for an HTTP server of one's own. */
export interface RoomServer {
  /** Answers the rooms' addresses, and leaves all others to the listeners that the server has by now. */
  attach(this: void, http: Server): void;
  /** Finishes pending writes, disconnects every player and closes the store. The HTTP server stays open. */
  close(this: void): Promise<void>;
}

const WRONG_HOST = "This is not the server's address. Give createRoomServer its publicUrl.";

/** Opens the store, and gives rooms to attach to a server. It rejects if either cannot be done. */
export async function createRoomServer(given: RoomServerOptions): Promise<RoomServer> {
  const { games, store, path = '/', publicUrl, trustProxy = false, hostKey } = given;
  if (typeof store !== 'string' || store === '')
    throw new TypeError('"store" must be a folder or a redis:// address.');
  if (!path.startsWith('/')) throw new TypeError('"path" must begin with a slash.');
  if (publicUrl !== undefined && !URL.canParse(publicUrl))
    throw new TypeError('"publicUrl" must be an address such as https://games.example.org/.');
  // An empty key, as from an unset variable, would let anyone open rooms.
  if (hostKey === '') throw new TypeError('"hostKey" must not be empty.');

  const base = path.replace(/\/?$/, '/');
  const options = {
    data: store,
    redis: /^rediss?:\/\//i.test(store) ? store : undefined,
    rooms: true,
    limits: DEFAULT_LIMITS,
    host: 'localhost',
    publicUrl,
    trustProxy,
    hostKey,
  };
  const service = await startRooms(options, games && roomGameTable(games));
  const api = apiHandler({
    options,
    // Where the server listens is its owner's affair, so no addresses are offered to a lobby.
    listening: { address: '', port: 0, base, publicUrl, interfaces: () => ({}) },
    kept: () => service,
    storeProblem: () => service.cache.store.check().then(() => undefined, String),
  });

  return {
    attach(http) {
      service.attach(http, base);
      const others = http.listeners('request') as RequestListener[];
      http.removeAllListeners('request').on('request', (request, response) => {
        if (request.url?.split('?')[0] === `${base}api/rooms`) {
          if (!isOwnHost(request, options))
            return sendJson(request, response, refusalOf(new Denied('other-site', WRONG_HOST)));
          if (api(request, response)) return;
        }
        for (const listener of others) listener.call(http, request, response);
      });
    },
    async close() {
      await service.finish();
      await service.cache.store.close();
    },
  };
}
