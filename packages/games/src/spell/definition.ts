import { spell } from '@parlour/core/spell';
import { fieldsOf, type GameDefinition } from '../kit/index.ts';
import { deal } from './deal.ts';
import { runEffects } from './effects.ts';
import { Screen } from './screen.tsx';
import type { SpellScreenTypes } from './types.ts';

/** Spell it, for `GameScreen` and the round stores. */
export const spellDefinition: GameDefinition<SpellScreenTypes> = {
  game: spell,
  accent: 'green',
  Screen,
  deal,
  readDraft(raw) {
    const { text, turn } = fieldsOf(raw);
    return {
      text: typeof text === 'string' ? text : '',
      turn: typeof turn === 'number' ? turn : 0,
    };
  },
  actionOnRestore: () => null,
  isHelped: (view) => view.hint !== null,
  hasProgress: (view, draft) => view.turn > 0 || draft.text !== '',
  hint: () => null,
  runEffects,
  // The ending already shows every try.
  loadReviewer: null,
};
