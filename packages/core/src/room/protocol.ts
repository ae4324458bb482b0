import type { ServerStatus } from '../log/index.ts';
import type { RoomCommand } from './commands.ts';
import type { RoomResult } from './types.ts';
import type { RoomView } from './view-types.ts';

/** Rises whenever a page of the last release could no longer play with this server. */
export const ROOM_PROTOCOL = 2;

/** Why a server has no rooms to offer. */
export type RoomsProblem = NonNullable<ServerStatus['problem']>;

/** The answer to `GET api/rooms`. */
export type RoomsStatus = ServerStatus;

/** What a client gives as it connects. */
export interface RoomHandshake {
  readonly protocol: number;
  readonly code: string;
  /** 32 random hexadecimal digits, made and kept by the device. */
  readonly token: string;
  /** The `next` of the last results received. */
  readonly resultsFrom: number;
  /** The latest `seen` received, by which the server notices that its store has since lost entries. */
  readonly seen?: RoomLogEnd;
}

/** How far a room's log had got: its length, and the time of its last entry. */
export type RoomLogEnd = readonly [length: number, at: number];

/** Why a server turned a connection or a request away. Only the last two are temporary. */
export type RoomDenial =
  | 'outdated'
  | 'malformed'
  | 'no-room'
  | 'deleted'
  | 'unreadable'
  | 'other-site'
  | 'host-key'
  | 'too-large'
  | 'too-many-rooms'
  | 'share-full'
  | 'too-many-tries'
  | 'too-many-connections'
  | 'too-fast'
  | 'unavailable';

/** A command with the id that makes a resend count once. `delete` is the host's. */
export interface RoomRequest {
  readonly id: string;
  readonly command: RoomCommand | { readonly type: 'delete' };
}

/** A view, with the server's time as it was sent. */
export interface RoomUpdate {
  readonly view: RoomView;
  readonly now: number;
  readonly seen: RoomLogEnd;
  /** For the host: the ids of the players who have no connection. */
  readonly away?: readonly number[];
}

/** The answer to a request. `refusal` is `null` once the command is in the room's log. */
export interface RoomReply {
  readonly refusal: string | null;
  readonly update?: RoomUpdate;
}

/** What a server sends unasked. */
export interface RoomServerEvents {
  update(update: RoomUpdate): void;
  results(results: readonly RoomResult[], next: number, seen: RoomLogEnd): void;
  /** The log no longer has what the client had seen. Its view and all of its results follow. */
  rollback(): void;
  closed(reason: RoomDenial): void;
}

/** What a client sends. */
export interface RoomClientEvents {
  request(request: RoomRequest, reply: (reply: RoomReply) => void): void;
}
