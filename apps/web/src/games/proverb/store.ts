import { proverb, standardProverbs, type ProverbTypes } from '@parlour/core/proverb';
import { announce } from '../../stores/announcements.ts';
import { createGameStore } from '../../stores/game-store.ts';
import type { Table } from '../../stores/game-types.ts';
import { fieldsOf } from '../../stores/record.ts';
import { createUnplayedPicker } from '../../stores/unplayed.ts';
import { respond } from './respond.ts';
import { count, flipsLeft, wordsOf } from './wording.ts';

/** Where the player is in a round, beyond what the rules know. */
export interface Draft {
  /** `warned` is the dialog after the last flip, and `wrong` the choice after a wrong guess. */
  readonly step: 'flipping' | 'warned' | 'guessing' | 'wrong';
  readonly text: string;
}

export type ProverbTable = Table<ProverbTypes, Draft>;

const pickUnplayed = createUnplayedPicker(proverb.id);

export const store = createGameStore<ProverbTypes, Draft>({
  game: proverb,
  deal: (seed) => proverb.deal(seed, { proverbs: [pickUnplayed(seed, standardProverbs)] }),
  draft(raw, view) {
    const { step, text } = fieldsOf(raw);
    // A page never opens on a dialog: with no flips left, it opens on the guess.
    const guessing = step === 'guessing' || view.flipsLeft === 0;
    return {
      step: step === 'wrong' ? step : guessing ? 'guessing' : 'flipping',
      text: typeof text === 'string' ? text : '',
    };
  },
  onMove: respond,
  onDeal: (view) =>
    announce(`A new proverb of ${count(wordsOf(view).length, 'word')}. ${flipsLeft(view)}`),
});
