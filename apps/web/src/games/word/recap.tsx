import { word, type WordTypes } from '@parlour/core/word';
import { plural } from '../../shell/plural.ts';
import type { Recap } from '../entry.ts';
import { MODE_NAMES } from './modes.ts';
import { Position } from './position.tsx';
import { Review } from './review.tsx';
import { progress, wrongLetters } from './wording.ts';

export const recap: Recap<WordTypes> = {
  game: word,
  modeName: (deal) => MODE_NAMES[deal.mode],
  outcome({ state }) {
    const view = word.view(state);
    if (view.status !== 'won') return 'Not found';
    if (view.mode === 'first-letter') return 'Found the letter';
    const misses = wrongLetters(view).length;
    return `Found with ${misses === 0 ? 'no misses' : plural(misses, 'miss', 'misses')}`;
  },
  // Any win beats any loss; then fewer misses, or fewer tiles left face down.
  merit({ state }) {
    const view = word.view(state);
    return view.status === 'won' ? view.guessesLeft : -view.missed.length;
  },
  describeMove: (_before, _action, after) => progress(after),
  Position,
  Review,
};
