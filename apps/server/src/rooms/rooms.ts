import {
  dealRounds,
  drawRoomCode,
  ROOM_FORMAT,
  roomDeadline,
  type RoomDenial,
  type RoomGame,
  type RoomPlan,
  type RoomRound,
} from '@parlour/core/room';
import type { LogCache } from '../log-cache.ts';
import type { Store } from '../store/store.ts';
import { Audience } from './audience.ts';
import { Denied, denialOf, isDenied } from '../denied.ts';
import type { Limits } from '../limits.ts';
import { TOMBSTONE } from '../log.ts';
import { groupCommits } from './group-commit.ts';
import { lifetimeOf, newSeed, RoomLog } from './log.ts';

/** How often each room in memory reads its log, in case a notice of a change was lost. */
export const TICK_MS = 2000;
/** A room with no connection stops after this many ticks. */
const IDLE_TICKS = 5;
/** A log larger than this stays in the cache even then, since it is slow to replay. */
const LARGE_BYTES = 100_000;

/** A room that this process is serving. */
export interface LiveRoom {
  readonly code: string;
  readonly log: RoomLog;
  readonly audience: Audience;
  idleTicks: number;
  /** Whether this process has written since the last tick, which showed that it had the whole log. */
  hasWritten: boolean;
  deadline?: { readonly at: number; readonly timer: NodeJS.Timeout };
}

function deal(plan: RoomPlan, games?: readonly RoomGame[]): RoomRound[] {
  try {
    return dealRounds(plan, newSeed, [], games);
  } catch (error) {
    throw new Denied('malformed', (error as Error).message);
  }
}

/** Apart from the room's own log, so that it takes no room's place and a backup can bring the room back. */
const markOf = (code: string): string => `deleted/${code}`;

/** Erases a room, and leaves a mark by which its players can tell that it was not lost. */
export async function deleteRoom(store: Store, code: string, lifetimeMs: number): Promise<void> {
  // A store that is too full for the mark must still be rid of the room.
  await store.replace(markOf(code), null, [TOMBSTONE], Date.now() + lifetimeMs).catch(denialOf);
  await store.expire(code);
}

/** Opens rooms, and keeps in memory those that someone is connected to. */
export class Rooms {
  readonly store: Store;
  readonly limits: Limits;
  readonly live = new Map<string, LiveRoom>();
  /** Called when this process has changed a room's log. */
  onWrite: (code: string) => void = () => {};
  isFinishing = false;

  readonly #loading = new Map<string, Promise<LiveRoom>>();
  readonly #turnOf = groupCommits();
  readonly #cache: LogCache;
  readonly #games?: readonly RoomGame[];
  readonly #timer: NodeJS.Timeout;

  constructor(cache: LogCache, games?: readonly RoomGame[]) {
    this.#games = games;
    this.#cache = cache;
    this.store = cache.store;
    this.limits = cache.limits;
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
  }

  /** Deals a plan and stores a room for it. Resolves to the room's code. */
  async open(actor: string, plan: RoomPlan, share: number): Promise<string> {
    const create = async (): Promise<string> => {
      this.#cache.checkMemoryFor(JSON.stringify(plan).length, share);
      const at = Date.now();
      const rounds = deal(plan, this.#games);
      const opening = JSON.stringify({ format: ROOM_FORMAT, actor, at, share, plan, rounds });
      const expiresAt = at + lifetimeOf(plan, this.limits);
      for (;;) {
        const code = drawRoomCode(newSeed());
        if (await this.store.append(code, 0, [opening], expiresAt)) return code;
      }
    };
    return this.#cache.storage.withSpaceFor('rooms', share, create).catch((error: unknown) => {
      throw denialOf(error) === 'server-full' ? new Denied('too-many-rooms') : error;
    });
  }

  /** A room, up to date with its log. */
  async find(code: string): Promise<LiveRoom> {
    const known = this.live.get(code);
    if (known) {
      known.idleTicks = 0;
      await this.#catchUp(code, known.log);
      return known;
    }
    const loading =
      this.#loading.get(code) ?? this.#load(code).finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  async delete(room: LiveRoom): Promise<void> {
    await deleteRoom(this.store, room.code, this.limits.lifetimeMs);
    this.onWrite(room.code);
  }

  /** Reads a room's log if the room is in memory, and disconnects its viewers if it is gone. */
  async refresh(code: string): Promise<void> {
    const room = this.live.get(code);
    if (!room) return;
    await this.#catchUp(code, room.log).catch((error: unknown) => {
      const reason = denialOf(error) as RoomDenial;
      if (reason !== 'unavailable') this.#unload(room, reason);
    });
  }

  /** Takes no more work, and resolves once the pending writes are done. */
  async finish(): Promise<void> {
    this.isFinishing = true;
    clearInterval(this.#timer);
    const rooms = [...this.live.values()];
    await Promise.all(rooms.map(({ log }) => log.settled()));
    await new Promise(setImmediate);
    for (const room of rooms) this.#unload(room, 'unavailable');
  }

  async #catchUp(code: string, log: RoomLog): Promise<void> {
    await log.catchUp().catch(async (error: unknown) => {
      const isMissing = isDenied(error, 'no-room');
      const isDeleted = isMissing && (await this.store.read(markOf(code), 0, 1)).length > 0;
      throw isDeleted ? new Denied('deleted') : error;
    });
  }

  async #load(code: string): Promise<LiveRoom> {
    const log = this.#cache.take(
      code,
      this.limits.lifetimeMs,
      (place) => new RoomLog(place, this.limits, this.#turnOf, this.#games),
    );
    await this.#catchUp(code, log).catch((error: unknown) => {
      this.#cache.release(code);
      throw error;
    });
    const room: LiveRoom = {
      code,
      log,
      audience: new Audience(log),
      idleTicks: 0,
      hasWritten: false,
    };
    log.onChange = (before, events, isOwn) => {
      room.hasWritten ||= isOwn;
      if (isOwn) this.onWrite(code);
      room.audience.publish(before, events);
      this.#watchDeadline(room);
    };
    // The store has lost entries, as Redis may in a failover. Viewers come back to what it still has.
    log.onRestart = () => this.#unload(room, 'unavailable');
    this.live.set(code, room);
    this.#watchDeadline(room);
    return room;
  }

  /** Every process that holds the room tries, and the log lets only the first through. */
  #watchDeadline(room: LiveRoom): void {
    const at = this.live.get(room.code) === room ? roomDeadline(room.log.room) : null;
    if (at === (room.deadline?.at ?? null)) return;
    clearTimeout(room.deadline?.timer);
    const fire = (): void => {
      room.deadline = undefined;
      // If this fails, the next tick sets the timer again.
      void room.log.submit({ actor: null, id: String(at), command: { type: 'timeout' } });
    };
    // A timer can fire a millisecond early by the wall clock.
    room.deadline =
      at === null ? undefined : { at, timer: setTimeout(fire, Math.max(0, at - Date.now()) + 2) };
  }

  #unload(room: LiveRoom, reason: RoomDenial): void {
    if (this.live.get(room.code) === room) {
      this.live.delete(room.code);
      room.log.onChange = room.log.onRestart = () => {};
      this.#cache.release(room.code, room.log.bytes > LARGE_BYTES);
    }
    this.#watchDeadline(room);
    room.audience.close(reason);
  }

  #tick(): void {
    for (const room of this.live.values()) {
      room.idleTicks = room.audience.isEmpty ? room.idleTicks + 1 : 0;
      if (room.idleTicks > IDLE_TICKS) {
        this.#unload(room, 'unavailable');
        continue;
      }
      room.audience.notePresent(room.audience.present());
      this.#watchDeadline(room);
      if (!room.hasWritten) void this.refresh(room.code);
      room.hasWritten = false;
    }
  }
}
