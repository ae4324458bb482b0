import { inAlphabetOrder } from '../../language/keyboard.ts';
import { characters } from '../../letters.ts';
import { pick } from '../../random.ts';
import { keysOf } from '../keys.ts';
import { word } from '../rules.ts';
import type { WordState } from '../types.ts';

/** The key that occurs most often among some. Ties go to the earliest in the alphabet. */
export function likeliest(keys: readonly string[], language: string | undefined): string {
  const count = (letter: string): number => keys.filter((key) => key === letter).length;
  return inAlphabetOrder([...new Set(keys)], language).reduce((best, letter) =>
    count(letter) > count(best) ? letter : best,
  );
}

const DECOYS = 2;

/**
 * Letters to point out, in alphabetical order; none once the round is over. With every letter
 * hidden, it is the right letter that turns most tiles. In `'first-letter'`, where that would be
 * the answer, it is three letters of which just one wins. Asking again gives the same hint.
 */
export function hint(state: WordState): string[] {
  if (state.status !== 'playing') return [];
  const { language } = state.deal;
  const { letters, keys } = word.view(state);
  const hidden = characters(state.deal.word).filter((_, at) => letters[at] === null);
  const hinted = [
    likeliest(
      hidden.flatMap((char) => [...new Set(keysOf(char, language))]),
      language,
    ),
  ];
  if (state.deal.mode !== 'first-letter') return hinted;

  const loses = (letter: string): boolean =>
    word.reduce(state, { type: 'guess', letter }).status === 'lost';
  for (let n = 0; n < DECOYS; n++) {
    const decoys = keys.filter((letter) => loses(letter) && !hinted.includes(letter));
    if (decoys.length > 0) hinted.push(pick(state.deal.word, n, decoys));
  }
  return inAlphabetOrder(hinted, language);
}
