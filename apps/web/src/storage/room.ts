import * as v from 'valibot';
import { now } from '../platform/clock.ts';
import { storedKeys, writeText } from '../platform/storage.ts';
import { roomKey, type RoomRole } from './keys.ts';
import { storedRecord } from './record.ts';

/**
 * The server deletes most rooms 14 days after their last move. Others may have played on since this
 * device last saw the room, so its token is kept for much longer.
 */
const KEPT_MS = 60 * 24 * 3_600_000;

/** This device's part in a room. */
export interface SavedRoom {
  readonly token: string;
  /** When the room was last on this screen. */
  readonly seenAt: number;
  /** Whether there is a game to go back to. */
  readonly isUnderWay: boolean;
  /** The server last said that it has no such room. The token is kept, as the room may be restored. */
  readonly isGone?: boolean;
  /** On one board: whether this device shows and sounds all of it, if its player has chosen. */
  readonly showsBoard?: boolean;
  /** A class's lesson, in which seats are taken with pupils' cards. */
  readonly isLesson?: boolean;
  /** The last round that went into this device's statistics. */
  readonly counted: number;
  /** Input that is not yet a move, and the round that it is for. */
  readonly draft?: { readonly round: number; readonly value: unknown };
}

const roomSchema = v.object({
  token: v.string(),
  seenAt: v.number(),
  isUnderWay: v.boolean(),
  counted: v.number(),
});

const parse = (data: unknown): SavedRoom | undefined => (v.is(roomSchema, data) ? data : undefined);

export function readRoom(role: RoomRole, code: string): SavedRoom | undefined {
  return storedRecord(roomKey(role, code), parse).read();
}

export function writeRoom(role: RoomRole, code: string, room: SavedRoom): void {
  const record = storedRecord(roomKey(role, code), parse);
  record.read();
  record.write(room);
}

export function forgetRoom(role: RoomRole, code: string): void {
  writeText(roomKey(role, code), null);
}

/**
 * The rooms that this device has had a role in, the latest first. Long-unvisited ones are
 * forgotten.
 */
export function savedRooms(role: RoomRole): (SavedRoom & { readonly code: string })[] {
  const start = roomKey(role, '');
  const rooms = storedKeys(start).flatMap((key) => {
    const code = key.slice(start.length);
    const room = readRoom(role, code);
    if (!room || now() - room.seenAt < KEPT_MS) return room ? [{ ...room, code }] : [];
    forgetRoom(role, code);
    return [];
  });
  return rooms.sort((a, b) => b.seenAt - a.seenAt);
}
