import { proverb, type ProverbTypes } from '@parlour/core/proverb';
import type { Outcome, Recap } from '../kit/definition.ts';
import { isolate } from '../kit/text.ts';
import { catalogue } from '../locales/catalogue.ts';
import { letterAt } from './cells.ts';

/** Describes finished proverb puzzles in words. */
export const recap: Recap<ProverbTypes> = {
  game: proverb,
  modeId: () => 'standard',
  modeName(modeId, { text }) {
    const t = text(catalogue('proverb/recap'));
    return modeId === 'standard' ? t('standard') : modeId;
  },
  outcome({ state }): Outcome {
    const { stars, gaveUp } = proverb.view(state);
    if (stars !== null) return { kind: 'solved', stars };
    return { kind: gaveUp ? 'gave-up' : 'out-of-guesses' };
  },
  describeOutcome({ kind, stars = 0 }, { text }) {
    const t = text(catalogue('proverb/recap'));
    if (kind === 'solved') return t('solved', { stars: Number(stars) });
    if (kind === 'gave-up') return t('gaveUp');
    return kind === 'out-of-guesses' ? t('outOfGuesses') : t('finished');
  },
  rank({ state }) {
    const { stars, guessesLeft } = proverb.view(state);
    // Guesses to spare only settle a tie on stars.
    return stars === null ? 0 : 1 + stars + guessesLeft / 4;
  },
  // Both rounds were solved, so every guess but the last was wrong.
  describeTieBreak: (winner, loser, { text }) =>
    text(catalogue('proverb/recap'))('tieBreak', {
      winner: proverb.view(winner.state).guesses.length - 1,
      loser: proverb.view(loser.state).guesses.length - 1,
    }),
  describeMove({ action, after }, { text }) {
    const t = text(catalogue('proverb/recap'));
    if (action.type === 'give-up') return t('giveUpMove');
    if (action.type === 'flip') {
      return t('flipMove', { letter: letterAt(after, action.index), count: after.flipsLeft });
    }
    const guess = { text: isolate(action.text) };
    return after.status === 'won' ? t('rightMove', guess) : t('wrongMove', guess);
  },
};
