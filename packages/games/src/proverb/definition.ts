import { proverb } from '@parlour/core/proverb';
import type { GameDefinition } from '../kit/definition.ts';
import { fieldsOf } from '../kit/fields.ts';
import { deal } from './deal.ts';
import { runEffects } from './effects.ts';
import { loadMeaning } from './packs.ts';
import { Screen } from './screen.tsx';
import type { ProverbScreenTypes } from './types.ts';

/** The proverb puzzle, for a host that makes its own store. */
export const proverbDefinition: GameDefinition<ProverbScreenTypes> = {
  game: proverb,
  accent: 'yellow',
  Screen,
  deal,
  readDraft(raw, view) {
    const { step, text, hint } = fieldsOf(raw);
    // A page never opens on a dialog: with no flips left, it opens on the guess.
    const guessing = step === 'guessing' || view.flipsLeft === 0;
    return {
      step: step === 'wrong' ? step : guessing ? 'guessing' : 'flipping',
      text: typeof text === 'string' ? text : '',
      ...(typeof hint === 'string' && { hint }),
    };
  },
  actionOnRestore: () => null,
  isHelped: () => false,
  hasProgress: ({ flipped, guesses }, { text }) =>
    flipped.length > 0 || guesses.length > 0 || text.trim() !== '',
  hint: async ({ deal: dealt }) => (await loadMeaning(dealt.proverb, dealt.language)) ?? null,
  runEffects,
  loadReviewer: () => import('./review.tsx'),
};
