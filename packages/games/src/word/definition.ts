import { word } from '@parlour/core/word';
import type { GameDefinition } from '../kit/definition.ts';
import { deal } from './deal.ts';
import { runEffects } from './effects.ts';
import { Screen } from './screen.tsx';
import type { WordScreenTypes } from './types.ts';

const isHint = (raw: unknown): raw is string[] =>
  Array.isArray(raw) &&
  raw.length <= 3 &&
  raw.every((item) => typeof item === 'string' && /^\p{L}$/u.test(item));

/** The word puzzle, for a host that makes its own store. */
export const wordDefinition: GameDefinition<WordScreenTypes> = {
  game: word,
  accent: 'blue',
  Screen,
  deal,
  readDraft: (raw) => (isHint(raw) ? raw : []),
  actionOnRestore: () => null,
  isHelped: () => false,
  hasProgress: (view) => view.tried.length > 0,
  hint: async ({ state }) => (await import('./extras.ts')).hint(state),
  runEffects,
  loadReviewer: () => import('./review.tsx'),
};
