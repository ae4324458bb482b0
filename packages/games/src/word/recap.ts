import { word, type WordTypes } from '@parlour/core/word';
import type { Outcome, Recap } from '../kit/definition.ts';
import type { Host } from '../kit/host.ts';
import { catalogue } from '../locales/catalogue.ts';
import { describeLatestGuess, wrongLetters } from './guesses.ts';

function modeName(modeId: string, { text }: Pick<Host, 'text'>): string {
  const t = text(catalogue('word/recap'));
  if (modeId === 'first-letter') return t('firstLetter');
  if (modeId === 'classic') return t('classic');
  if (modeId === 'extra-guesses') return t('extraGuesses');
  if (modeId === 'few-guesses') return t('fewGuesses');
  return modeId === 'relaxed' ? t('relaxed') : modeId;
}

const CLASSIC_MISSES = 4;

/** Describes finished word puzzles in words. */
export const recap: Recap<WordTypes> = {
  game: word,
  // A round with its own allowance of misses, such as the daily word, is not compared with Classic.
  modeId({ mode, misses }) {
    if (misses === undefined) return mode;
    if (misses === CLASSIC_MISSES) return 'classic';
    return misses > CLASSIC_MISSES ? 'extra-guesses' : 'few-guesses';
  },
  modeName,
  outcome({ state }): Outcome {
    const view = word.view(state);
    if (view.status !== 'won') return { kind: 'not-found' };
    if (view.mode === 'first-letter') return { kind: 'found-letter' };
    return { kind: 'found', misses: wrongLetters(view).length };
  },
  describeOutcome({ kind, misses = 0 }, { text }) {
    const t = text(catalogue('word/recap'));
    if (kind === 'not-found') return t('notFound');
    if (kind === 'found-letter') return t('foundLetter');
    return kind === 'found' ? t('found', { misses: Number(misses) }) : t('finished');
  },
  // Any win beats any loss; then fewer misses, or fewer tiles left face down.
  rank({ state }) {
    const view = word.view(state);
    return view.status === 'won' ? view.guessesLeft : -view.missed.length;
  },
  describeTieBreak: (winner, loser, { text }) =>
    text(catalogue('word/recap'))('tieBreak', {
      winner: word.view(winner.state).missed.length,
      loser: word.view(loser.state).missed.length,
    }),
  describeMove: ({ after }, host) => describeLatestGuess(after, host),
};
