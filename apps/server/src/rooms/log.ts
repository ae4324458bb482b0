import { randomBytes } from 'node:crypto';
import { isIntegerIn } from '@parlour/core';
import {
  openRoom,
  prepareEvent,
  reduceRoom,
  ROOM_FORMAT,
  roomRefusal,
  type Room,
  type RoomCommand,
  type RoomEvent,
  type RoomOpening,
} from '@parlour/core/room';
import type { Store } from '../store/store.ts';
import { Denied, denialOf } from './denied.ts';

/** The version of a log's entries, written in its first. */
export const LOG_FORMAT = ROOM_FORMAT;
/** A long log is replayed in parts, so that other rooms are served in between. */
const PAGE = 500;

export const newSeed = (): string => randomBytes(16).toString('hex');

type Entry = RoomEvent & { readonly id: string };

export interface Submission {
  readonly actor: string | null;
  readonly id: string;
  readonly command: RoomCommand | { readonly type: 'timeout' };
}

interface Waiting extends Submission {
  answer(refusal: string | null): void;
}

const keyOf = ({ actor, id }: Pick<Entry, 'actor' | 'id'>): string => `${actor} ${id}`;

function parse<Parsed>(text: string): Parsed {
  try {
    return JSON.parse(text) as Parsed;
  } catch {
    throw new Denied('unreadable');
  }
}

/** One room's log and the state that it replays to. The state never runs ahead of the store. */
export class RoomLog {
  room: Room;
  /** Called after each change, with the events that made it and whether this process wrote them. */
  onChange: (before: Room, events: readonly RoomEvent[], isOwn: boolean) => void = () => {};

  readonly #store: Store;
  readonly #code: string;
  readonly #lifetimeMs: number;
  readonly #accepted = new Set<string>();
  #lastEntry: string;
  #lastAt: number;
  #waiting: Waiting[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(store: Store, code: string, lifetimeMs: number, first: string) {
    const opening = parse<(RoomOpening & { format: number }) | null>(first);
    if (!opening || !isIntegerIn(opening.format, 1, LOG_FORMAT)) throw new Denied('unreadable');
    this.#store = store;
    this.#code = code;
    this.#lifetimeMs = lifetimeMs;
    this.#lastEntry = first;
    this.#lastAt = opening.at;
    this.room = openRoom(opening);
  }

  static async load(store: Store, code: string, lifetimeMs: number): Promise<RoomLog> {
    const [first] = await store.read(code, 0, 1);
    if (first === undefined) throw new Denied('no-room');
    const log = new RoomLog(store, code, lifetimeMs, first);
    await log.catchUp();
    return log;
  }

  /** Reads what other processes have written. It rejects if the room is gone. */
  catchUp(): Promise<unknown> {
    return this.#enqueue(() => this.#readNew());
  }

  /** Resolves to `null` once the command is in the log, now or from before; else to the refusal. */
  submit(submission: Submission): Promise<string | null> {
    return new Promise((answer) => {
      // Commands that arrive during a write share the next one.
      if (this.#waiting.push({ ...submission, answer }) > 1) return;
      void this.#enqueue(async () => {
        const batch = this.#waiting;
        this.#waiting = [];
        const refusals = await this.#commit(batch).catch((error: unknown) =>
          batch.map(() => denialOf(error)),
        );
        batch.forEach((waiting, n) => waiting.answer(refusals[n] ?? null));
      });
    });
  }

  /** Resolves once the queued work is done. */
  settled(): Promise<unknown> {
    return this.#queue;
  }

  #enqueue(task: () => Promise<unknown>): Promise<unknown> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #commit(batch: readonly Submission[]): Promise<(string | null)[]> {
    for (;;) {
      const { room, entries, refusals } = this.#validate(batch);
      const texts = entries.map((entry) => JSON.stringify(entry));
      const expiresAt = Date.now() + this.#lifetimeMs;
      if (texts.length === 0) {
        // A refusal stands only if this process had seen the whole log.
        if (!(await this.#readNew())) return refusals;
      } else if (await this.#store.append(this.#code, this.room.version, texts, expiresAt)) {
        this.#advance(room, entries, texts.at(-1) as string, true);
        return refusals;
      } else if (!(await this.#readNew())) throw new Denied('unavailable');
    }
  }

  #validate(batch: readonly Submission[]): {
    room: Room;
    entries: Entry[];
    refusals: (string | null)[];
  } {
    let { room } = this;
    const entries: Entry[] = [];
    // Another machine's clock may be ahead, and a room's time must not run backwards.
    const at = Math.max(Date.now(), this.#lastAt);
    const refusals = batch.map((submission) => {
      const key = keyOf(submission);
      if (this.#accepted.has(key) || entries.some((entry) => keyOf(entry) === key)) return null;
      const { actor, id, command } = submission;
      const entry = prepareEvent<Entry>(room, { ...command, actor, at, id }, newSeed);
      const after = reduceRoom(room, entry);
      if (after === room) return roomRefusal(room, entry);
      room = after;
      entries.push(entry);
      return null;
    });
    return { room, entries, refusals };
  }

  /** Whether there was anything new. */
  async #readNew(): Promise<boolean> {
    const known = this.room.version;
    for (;;) {
      // Reading the last known entry again shows that this is still the same room.
      const [last, ...texts] = await this.#store.read(this.#code, this.room.version - 1, PAGE + 1);
      if (last !== this.#lastEntry) throw new Denied('no-room');
      if (texts.length > 0) {
        const entries = texts.map((text) => parse<Entry>(text));
        this.#advance(this.#replay(entries), entries, texts.at(-1) as string, false);
      }
      if (texts.length < PAGE) return this.room.version > known;
      await new Promise(setImmediate);
    }
  }

  #replay(entries: readonly Entry[]): Room {
    try {
      const room = entries.reduce(reduceRoom, this.room);
      if (room.version === this.room.version + entries.length) return room;
    } catch {
      // An entry that is no event, or is of a game that this release lacks.
    }
    throw new Denied('unreadable');
  }

  #advance(room: Room, entries: readonly Entry[], lastEntry: string, isOwn: boolean): void {
    const before = this.room;
    this.room = room;
    this.#lastEntry = lastEntry;
    for (const entry of entries) {
      this.#accepted.add(keyOf(entry));
      this.#lastAt = entry.at;
    }
    this.onChange(before, entries, isOwn);
  }
}
