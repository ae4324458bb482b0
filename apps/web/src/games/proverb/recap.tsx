import { proverb, type ProverbTypes } from '@parlour/core/proverb';
import { plural } from '../../shell/plural.ts';
import type { Recap } from '../entry.ts';
import { Position, Review } from './review.tsx';
import { flipsLeft, letterOf } from './wording.ts';

export const recap: Recap<ProverbTypes> = {
  game: proverb,
  modeName: () => 'Standard',
  outcome({ state }) {
    const { stars, gaveUp } = proverb.view(state);
    if (stars !== null) return `Solved with ${plural(stars, 'star')}`;
    return gaveUp ? 'Gave up' : 'Out of guesses';
  },
  merit({ state }) {
    const { stars, guessesLeft } = proverb.view(state);
    // Guesses to spare only settle a tie on stars.
    return stars === null ? 0 : 1 + stars + guessesLeft / 4;
  },
  describeMove(_before, action, after) {
    if (action.type === 'give-up') return 'Gave up.';
    if (action.type === 'flip') {
      return `Flipped ${letterOf(after.cells[action.index])}. ${flipsLeft(after)}`;
    }
    return `Guessed “${action.text}”: ${after.status === 'won' ? 'right' : 'wrong'}.`;
  },
  Position,
  Review,
};
