import type { Server } from 'node:http';
import type { RoomGame } from '@parlour/core/room';
import { LogCache } from '../log-cache.ts';
import type { Options } from '../options.ts';
import { openStore, type StoreOptions } from '../store/open.ts';
import { Rooms } from './rooms.ts';
import { attachSockets } from './sockets.ts';

/** Rooms in an open store. The command and `createRoomServer` both serve one of these. */
export interface RoomService {
  readonly cache: LogCache;
  readonly rooms: Rooms;
  /** Takes the sockets at `api/socket`, below a path that ends in a slash. */
  attach(http: Server, base: string): void;
  /** Finishes pending writes, then disconnects every client. The store stays open. */
  finish(): Promise<void>;
}

/** It rejects if the store cannot be opened. */
export async function startRooms(
  options: StoreOptions & Pick<Options, 'limits' | 'host' | 'publicUrl' | 'trustProxy'>,
  games?: readonly RoomGame[],
): Promise<RoomService> {
  const cache = new LogCache(await openStore(options), options.limits);
  const rooms = new Rooms(cache, games);
  let sockets: ReturnType<typeof attachSockets> | undefined;
  return {
    cache,
    rooms,
    attach(http, base) {
      if (sockets) throw new Error('These rooms are already attached to a server.');
      sockets = attachSockets(http, `${base}api/socket`, rooms, options);
    },
    async finish() {
      await Promise.all([rooms.finish(), cache.finish()]);
      sockets?.engine.close();
    },
  };
}
