/// <reference types="node" preserve="true" />
import type { Server } from 'node:http';
import type { Game } from '@parlour/core';
import type { RoomGame } from '@parlour/core/room';
import { createRoomServer as create } from './room-server.ts';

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

/** Opens the store, and gives rooms to attach to a server. It rejects if either cannot be done. */
export const createRoomServer: (options: RoomServerOptions) => Promise<RoomServer> = create;
