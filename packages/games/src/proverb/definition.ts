import { proverb, type ProverbTypes } from '@parlour/core/proverb';
import { createDefinition, type GameDefinition } from '../kit/definition.ts';
import { fieldsOf } from '../kit/fields.ts';
import { deal } from './deal.ts';
import { runEffects } from './effects.ts';
import { loadMeaning } from './packs.ts';
import { Screen } from './screen.tsx';

/** Where the player is in a round, beyond what the rules know. */
export interface ProverbDraft {
  /** `warned` is the dialog after the last flip, and `wrong` the choice after a wrong guess. */
  readonly step: 'flipping' | 'warned' | 'guessing' | 'wrong';
  /** The guess being typed. */
  readonly text: string;
  /** The proverb's meaning, once it has been given as a hint. */
  readonly hint?: string;
}

/** The proverb puzzle's types, with those of its screen. */
export interface ProverbScreenTypes extends ProverbTypes {
  readonly draft: ProverbDraft;
  readonly transient: {
    /** Why the last request came to nothing. */
    readonly refusal: string | undefined;
    /** A new value sends the focus to the guess. A reload or a move in another tab gives none. */
    readonly focusRequest: symbol;
  };
  /** The proverb's meaning. */
  readonly hint: string;
}

/** The proverb puzzle, for a host that makes its own store. */
export const proverbDefinition: GameDefinition<ProverbScreenTypes> =
  /* @__PURE__ */ createDefinition<ProverbScreenTypes>({
    game: proverb,
    accent: 'yellow',
    Screen,
    deal,
    readDraft(raw, view) {
      const { step, text, hint } = fieldsOf(raw);
      // The dialog that follows the last flip is not restored. The round goes on at the guess.
      const guessing = step === 'guessing' || view.flipsLeft === 0;
      return {
        step: step === 'wrong' ? step : guessing ? 'guessing' : 'flipping',
        text: typeof text === 'string' ? text : '',
        ...(typeof hint === 'string' && { hint }),
      };
    },
    hasProgress: ({ flipped, guesses }, { text }) =>
      flipped.length > 0 || guesses.length > 0 || text.trim() !== '',
    hint: async ({ deal: dealt }) => (await loadMeaning(dealt.proverb, dealt.language)) ?? null,
    runEffects,
    loadReviewer: () => import('./review.tsx'),
  });
