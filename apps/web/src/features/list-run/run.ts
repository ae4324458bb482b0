import { begin, type Playthrough } from '@parlour/core';
import { dealEntry, textOfDeal, type Preference, type Recap } from '@parlour/games/kit';
import type { SharedList } from '../lists/link.ts';
import type { Round } from '../../storage/round.ts';
import { createProgress, type Mark, type Progress } from './progress.ts';

/** One player's way through a shared list. */
export interface Run {
  readonly list: SharedList;
  readonly recap: Recap;
  readonly progress: Preference<Progress>;
  /** The index of a round's entry. */
  placeOf(this: void, round: Round): number;
  /** The marks so far, with this round's if it is over. */
  marksAt(this: void, round: Round): readonly Mark[];
  begin(this: void, previous: Round | null): Playthrough | undefined;
  /** Forgets the name and marks, so that the next round is the first. */
  clear(this: void): void;
}

export function createRun(list: SharedList, recap: Recap, digest: string): Run {
  const { game } = recap;
  const progress = createProgress(digest);
  let cleared = false;

  function placeOf({ playthrough }: Round): number {
    const text = textOfDeal(game, playthrough.deal);
    return list.entries.findIndex((entry) => entry.text === text);
  }

  function marksAt(round: Round): readonly Mark[] {
    const { playthrough, helped } = round;
    const { status } = game.view(playthrough.state);
    const earlier = progress.get().marks.slice(0, placeOf(round));
    // If earlier marks were lost, this one would stand beside the wrong entry.
    if (status === 'playing' || earlier.length < placeOf(round)) return earlier;
    return [...earlier, { won: status === 'won', helped, outcome: recap.outcome(playthrough) }];
  }

  return {
    list,
    recap,
    progress,
    placeOf,
    marksAt,
    begin(previous) {
      const marks = previous && !cleared ? marksAt(previous) : [];
      // Another tab may have got further.
      if (marks.length > progress.get().marks.length) progress.set({ marks });
      cleared = false;
      const done = progress.get().marks.length;
      if (previous && done >= list.entries.length) return undefined;
      const index = Math.min(done, list.entries.length - 1);
      return begin(game, dealEntry(game, list.entries, index, list.mode));
    },
    clear() {
      cleared = true;
      progress.set({ player: '', marks: [] });
    },
  };
}
