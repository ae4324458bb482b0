import { begin, play, type Playthrough } from '@parlour/core';
import {
  randomId,
  textOfDeal,
  type Outcome,
  type Preference,
  type Recap,
} from '@parlour/games/kit';
import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand';
import { now, today } from '../../platform/clock.ts';
import { listProgressKey } from '../../storage/keys.ts';
import { storedPreference } from '../../storage/preferences.ts';
import type { Round } from '../../storage/round.ts';
import { dealRound, roundCount, type SharedList } from '../lists/link.ts';

/** How one round went. */
interface Mark {
  readonly won: boolean;
  readonly helped: boolean;
  /** In progress that the first release stored, this is English text. */
  readonly outcome: Outcome | string;
  /** Its moves, for the result link. The first release did not keep them. */
  readonly actions?: readonly unknown[];
}

interface Attempt {
  /** The name on the summary. */
  readonly player: string;
  /** One for each round that the player has moved on from, in the list's order. */
  readonly marks: readonly Mark[];
  /** Identifies this attempt at the list in its result link. It comes with the player's name. */
  readonly id?: string;
  /** The local date on which a round last ended. */
  readonly endedOn?: string;
  /** When the name was last changed, so that a corrected one replaces it in the teacher's report. */
  readonly namedAt?: number;
}

/** The work of someone who made way for another on this device, with the round that they left. */
interface ParkedAttempt extends Attempt {
  readonly id: string;
  readonly actions: readonly unknown[];
  readonly helped: boolean;
}

export interface Progress extends Attempt {
  readonly others?: readonly ParkedAttempt[];
}

const NO_ATTEMPT: Attempt = {
  player: '',
  marks: [],
  id: undefined,
  endedOn: undefined,
  namedAt: undefined,
};
export const NO_PROGRESS: Progress = { ...NO_ATTEMPT, others: undefined };

const marksSchema = v.array(
  v.object({
    won: v.boolean(),
    helped: v.boolean(),
    outcome: v.union([v.string(), v.object({ kind: v.string() })]),
    actions: v.optional(v.array(v.unknown())),
  }),
);

const othersSchema = v.optional(
  v.array(
    v.object({
      id: v.string(),
      player: v.string(),
      marks: marksSchema,
      actions: v.array(v.unknown()),
      helped: v.boolean(),
    }),
  ),
);

/** How far the player has got with the list in one link. */
export function createProgress(digest: string): Preference<Progress> {
  return storedPreference<Progress>(listProgressKey(digest), {
    defaults: NO_PROGRESS,
    allowed: {
      player: (raw) => typeof raw === 'string',
      marks: (raw) => v.is(marksSchema, raw),
      id: (raw) => raw === undefined || typeof raw === 'string',
      endedOn: (raw) => raw === undefined || (typeof raw === 'string' && Date.parse(raw) > 0),
      namedAt: (raw) => raw === undefined || typeof raw === 'number',
      others: (raw) => v.is(othersSchema, raw),
    },
  });
}

/** One player's attempt at a shared list. */
export interface Run {
  readonly list: SharedList;
  readonly recap: Recap;
  readonly progress: Preference<Progress>;
  /** A list of one entry is a puzzle for a friend, who is asked for no name. */
  readonly isForClass: boolean;
  /** Whether to ask who is playing: as the page opens, since it may be someone else, and for the next pupil. */
  readonly asking: StoreApi<boolean>;
  /** The index of a round among the list's. */
  indexOf(this: void, round: Round): number;
  /** The marks so far, with this round's if it is over. */
  marksAt(this: void, round: Round): readonly Mark[];
  begin(this: void, previous: Round | null): Playthrough | undefined;
  onEnd(this: void): void;
  setPlayer(this: void, name: string): void;
  /** Forgets the name and marks, so that the next round is the first. */
  clear(this: void): void;
  /** Parks the present work. The next round is then that of the parked attempt `id`, or a first one. */
  makeWay(this: void, round: Round, id?: string): void;
  /** Whether the round last begun had a hint before it was parked. */
  wasHelped(this: void): boolean;
}

export function createRun(list: SharedList, recap: Recap, digest: string): Run {
  const { game } = recap;
  const progress = createProgress(digest);
  const count = roundCount(list);
  let cleared = false;
  let resumed: ParkedAttempt | undefined;

  function indexOf({ playthrough }: Round): number {
    if (count === 1) return 0;
    const text = textOfDeal(game, playthrough.deal);
    return list.entries.findIndex((entry) => entry.text === text);
  }

  function marksAt(round: Round): readonly Mark[] {
    const { playthrough, helped } = round;
    const { status } = game.view(playthrough.state);
    const earlier = progress.get().marks.slice(0, indexOf(round));
    // If earlier marks were lost, this one would stand beside the wrong entry.
    if (status === 'playing' || earlier.length < indexOf(round)) return earlier;
    const outcome = recap.outcome(playthrough);
    return [...earlier, { won: status === 'won', helped, outcome, actions: playthrough.actions }];
  }

  return {
    list,
    recap,
    progress,
    isForClass: list.entries.length > 1,
    asking: createStore(() => true),
    indexOf,
    marksAt,
    begin(previous) {
      const marks = previous && !cleared ? marksAt(previous) : [];
      // Another tab may have got further.
      if (marks.length > progress.get().marks.length) progress.set({ marks });
      if (!cleared) resumed = undefined;
      const isResuming = cleared;
      cleared = false;
      const done = progress.get().marks.length;
      if (previous && !isResuming && done >= count) return undefined;
      return (resumed?.actions ?? []).reduce<Playthrough>(
        (playthrough, action) => play(game, playthrough, action as { type: string }),
        begin(game, dealRound(game, list, Math.min(done, count - 1))),
      );
    },
    onEnd: () => progress.set({ endedOn: today() }),
    setPlayer: (player) =>
      progress.set({ player, id: progress.get().id ?? randomId(), namedAt: now() }),
    clear() {
      cleared = true;
      resumed = undefined;
      progress.set(NO_ATTEMPT);
    },
    makeWay({ playthrough: { actions }, helped, id: roundId }, id) {
      const { others = [], ...attempt } = progress.get();
      const hasWork = attempt.marks.length + actions.length > 0 || helped;
      const parked = hasWork ? [{ ...attempt, id: attempt.id ?? roundId, actions, helped }] : [];
      cleared = true;
      resumed = others.find((other) => other.id === id);
      const { player, marks, endedOn, namedAt } = resumed ?? NO_ATTEMPT;
      const rest = others.filter((other) => other !== resumed);
      progress.set({
        player,
        marks,
        endedOn,
        namedAt,
        id: resumed?.id,
        others: [...parked, ...rest],
      });
    },
    wasHelped: () => resumed?.helped ?? false,
  };
}
