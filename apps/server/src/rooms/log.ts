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
  type RoomGame,
  type RoomLogEnd,
  type RoomOpening,
  type RoomPlan,
} from '@parlour/core/room';
import { Denied, denialOf } from '../denied.ts';
import type { Limits } from '../limits.ts';
import { Log, parseEntry, type Place, type Rules } from '../log.ts';
import { reportFailure } from '../output.ts';
import type { TurnOf } from './group-commit.ts';

export const newSeed = (): string => randomBytes(16).toString('hex');

/** How long a room lasts after its last event. */
export const lifetimeOf = ({ lasting }: RoomPlan, { keepMs, lifetimeMs }: Limits): number =>
  lasting ? keepMs : lifetimeMs;

type Entry = RoomEvent & { readonly id: string };

export interface Submission {
  readonly actor: string | null;
  readonly id: string;
  readonly command: RoomCommand | { readonly type: 'timeout' };
  /** Counts an entry's size against its sender's allowance, and says whether that covers it. */
  readonly spend?: (bytes: number) => boolean;
}

interface Waiting extends Submission {
  answer(refusal: string | null): void;
}

const rulesFor = (games?: readonly RoomGame[]): Rules<Room, Submission, Entry> => ({
  changesInPlace: false,
  missing: 'no-room',
  open(first) {
    const opening = parseEntry<RoomOpening & { format: number }>(first);
    if (!opening || !isIntegerIn(opening.format, 1, ROOM_FORMAT)) throw new Denied('unreadable');
    return openRoom(opening, games);
  },
  replay(room, text) {
    try {
      const entry = JSON.parse(text) as Entry;
      const state = reduceRoom(room, entry);
      if (state !== room) return { state, entry };
    } catch {
      // An entry that is no event, or is of a game that this release lacks.
    }
    throw new Denied('unreadable');
  },
  accept(room, { actor, id, command, spend }, at) {
    try {
      // The spread comes last, as wherever a move passes: in Node 20 a new field after one is slow.
      const entry = prepareEvent<Entry>(room, { actor, at, id, ...command }, newSeed);
      const state = reduceRoom(room, entry);
      if (state === room) return roomRefusal(room, entry);
      return spend?.(JSON.stringify(entry).length) === false ? 'too-fast' : { state, entry };
    } catch (error) {
      // Taken for a failure of the store, it would be sent again for ever, and fail others' moves too.
      // Only the place is reported: the message could quote what a visitor sent.
      const place = /^\s+(at .*)/m.exec((error as Error | undefined)?.stack ?? '')?.[1];
      reportFailure(`A game's rules threw an error ${place ?? 'with no stack'}.`);
      return 'game-error';
    }
  },
});

/** One room's log and the state that it replays to. The state never runs ahead of the store. */
export class RoomLog extends Log<Room, Submission, Entry> {
  readonly #limits: Limits;
  readonly #turnOf: TurnOf;
  #waiting: Waiting[] = [];

  constructor(place: Place, limits: Limits, turnOf: TurnOf, games?: readonly RoomGame[]) {
    super(place, rulesFor(games));
    this.#limits = limits;
    this.#turnOf = turnOf;
  }

  protected override get lifetimeMs(): number {
    return lifetimeOf(this.room.plan, this.#limits);
  }

  get room(): Room {
    return this.state;
  }

  get end(): RoomLogEnd {
    return [this.room.version, this.lastAt || this.room.openedAt];
  }

  /** Whether the log once ended there. After a rollback, another entry may have taken that place. */
  async hasPassed([length, at]: RoomLogEnd): Promise<boolean> {
    const [text = ''] = await this.place.store.read(this.place.name, length - 1, 1);
    return parseEntry<{ at: number }>(text)?.at === at;
  }

  /** Reads what is new in the store. It rejects if the room is gone. */
  catchUp(): Promise<unknown> {
    return this.enqueue(() => this.read());
  }

  /** Resolves to `null` once the command is in the log, now or from before; else to the refusal. */
  submit(submission: Submission): Promise<string | null> {
    return new Promise((answer) => {
      // Commands that arrive during a write share the next one.
      if (this.#waiting.push({ answer, ...submission }) > 1) return;
      void this.enqueue(async () => {
        await this.#turnOf(this.place.name);
        const batch = this.#waiting;
        this.#waiting = [];
        const refusals = await this.commit(batch).catch((error: unknown) => {
          const reason = denialOf(error);
          // The move waits on its device until there is space.
          return batch.map(() =>
            reason === 'server-full' || reason === 'share-full' ? 'unavailable' : reason,
          );
        });
        batch.forEach((waiting, n) => waiting.answer(refusals[n] ?? null));
      });
    });
  }
}
