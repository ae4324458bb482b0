import { spell, type SpellTypes } from '@parlour/core/spell';
import { createDefinition, fieldsOf, type GameDefinition, type Session } from '../kit/index.ts';
import { deal } from './deal.ts';
import { runEffects } from './effects.ts';
import { Screen } from './screen.tsx';

/** The spelling game's types in core, with those of its screen. */
export interface SpellScreenTypes extends SpellTypes {
  readonly draft: {
    /** What is in the field. */
    readonly text: string;
    /** The view's `turn` when the pupil last moved on. A miss since then is still on show. */
    readonly turn: number;
  };
  readonly transient: {
    /** True while the word is uncovered. */
    readonly showing: boolean;
    /** True while an answer is on its way, so that it is not sent twice. */
    readonly sent: boolean;
    /** A refusal, or why the word was not spoken. */
    readonly notice: string;
  };
  /** A hint is a move in this game, so that a teacher's report can mark it. */
  readonly hint: never;
}

export type SpellSession = Session<SpellScreenTypes>;

/** Spell it, for `GameScreen` and the round stores. It has no review, as its ending shows every try. */
export const spellDefinition: GameDefinition<SpellScreenTypes> =
  /* @__PURE__ */ createDefinition<SpellScreenTypes>({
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
    isHelped: (view) => view.helped,
    hasProgress: (view, draft) => view.turn > 0 || draft.text !== '',
    runEffects,
  });
