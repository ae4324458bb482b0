import { word, type WordTypes } from '@parlour/core/word';
import { hint } from '@parlour/core/word/coach';
import { createDefinition, type GameDefinition } from '../kit/definition.ts';
import { deal } from './deal.ts';
import { runEffects } from './effects.ts';
import { Screen } from './screen.tsx';

/** The word puzzle's types, with those of its screen. */
export interface WordScreenTypes extends WordTypes {
  /** The letters that a hint is pointing out, until the next guess. */
  readonly draft: readonly string[];
  readonly transient: {
    /** Why the last key did nothing. */
    readonly refusal: string;
  };
  readonly hint: readonly string[];
}

const isHint = (raw: unknown): raw is string[] =>
  Array.isArray(raw) &&
  raw.length <= 3 &&
  raw.every((item) => typeof item === 'string' && /^\p{L}$/u.test(item));

/** The word puzzle, for a host that makes its own store. */
export const wordDefinition: GameDefinition<WordScreenTypes> =
  /* @__PURE__ */ createDefinition<WordScreenTypes>({
    game: word,
    accent: 'blue',
    Screen,
    deal,
    readDraft: (raw) => (isHint(raw) ? raw : []),
    hasProgress: (view) => view.tried.length > 0,
    hint: async ({ state }) => hint(state),
    runEffects,
    loadReviewer: () => import('./review.tsx'),
  });
