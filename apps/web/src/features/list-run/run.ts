import { begin, type Playthrough } from '@parlour/core';
import {
  randomId,
  textOfDeal,
  type Outcome,
  type Preference,
  type Recap,
} from '@parlour/games/kit';
import * as v from 'valibot';
import { today } from '../../platform/clock.ts';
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

export interface Progress {
  /** The name on the summary. */
  readonly player: string;
  /** One for each round that the player has moved on from, in the list's order. */
  readonly marks: readonly Mark[];
  /** Identifies this attempt at the list in its result link. It comes with the player's name. */
  readonly id?: string;
  /** The local date on which a round last ended. */
  readonly endedOn?: string;
}

export const NO_PROGRESS: Progress = { player: '', marks: [], id: undefined, endedOn: undefined };

const marksSchema = v.array(
  v.object({
    won: v.boolean(),
    helped: v.boolean(),
    outcome: v.union([v.string(), v.object({ kind: v.string() })]),
    actions: v.optional(v.array(v.unknown())),
  }),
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
  /** The index of a round among the list's. */
  indexOf(this: void, round: Round): number;
  /** The marks so far, with this round's if it is over. */
  marksAt(this: void, round: Round): readonly Mark[];
  begin(this: void, previous: Round | null): Playthrough | undefined;
  onEnd(this: void): void;
  setPlayer(this: void, name: string): void;
  /** Forgets the name and marks, so that the next round is the first. */
  clear(this: void): void;
}

export function createRun(list: SharedList, recap: Recap, digest: string): Run {
  const { game } = recap;
  const progress = createProgress(digest);
  const count = roundCount(list);
  let cleared = false;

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
    indexOf,
    marksAt,
    begin(previous) {
      const marks = previous && !cleared ? marksAt(previous) : [];
      // Another tab may have got further.
      if (marks.length > progress.get().marks.length) progress.set({ marks });
      cleared = false;
      const done = progress.get().marks.length;
      if (previous && done >= count) return undefined;
      return begin(game, dealRound(game, list, Math.min(done, count - 1)));
    },
    onEnd: () => progress.set({ endedOn: today() }),
    setPlayer: (player) => progress.set({ player, id: progress.get().id ?? randomId() }),
    clear() {
      cleared = true;
      progress.set(NO_PROGRESS);
    },
  };
}
