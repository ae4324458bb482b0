import { describe } from 'vitest';
import { SCRIPTS } from '../../test/scripts.ts';
import { fc } from '../../test/fast-check.ts';
import { describeContract } from '../../test/contract.ts';
import { word } from './index.ts';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz'.split('');
const guess = (letter) => ({ type: 'guess', letter });
const puzzle = (view) => view.letters.map((char) => char ?? '_').join('');

describeContract(word, {
  options: fc.record(
    {
      mode: fc.constantFrom('first-letter', 'classic', 'relaxed'),
      words: fc.constantFrom(['pear', 'Bear'], ['Crème brûlée', '3 søs-𐐀']),
      clue: fc.constant('A clue'),
    },
    { requiredKeys: [] },
  ),
  moves: () => [...ALPHABET, 'E', 'é', '1', 'ab'].map(guess),
  disguise(state) {
    const spare = ALPHABET.findLast((letter) => !state.tried.includes(letter));
    const other = puzzle(word.view(state)).replaceAll('_', spare);
    return { ...state, deal: { ...state.deal, word: other, alsoWins: [] } };
  },
});

describe.each(SCRIPTS)('in $language', ({ language, words }) => {
  const keysAt = (state) => word.view(state).keys;
  describeContract(word, {
    runs: 8,
    options: fc.record(
      {
        language: fc.constant(language),
        words: fc.constant(words),
        mode: fc.constantFrom('first-letter', 'classic', 'relaxed'),
        misses: fc.constant(6),
      },
      { requiredKeys: ['language', 'words'] },
    ),
    moves: (state) => [...keysAt(state), '1', '猫'].map(guess),
    disguise(state) {
      const spare = keysAt(state).findLast((key) => !state.tried.includes(key));
      const other = puzzle(word.view(state)).replaceAll('_', spare);
      return { ...state, deal: { ...state.deal, word: other, alsoWins: [] } };
    },
  });
});
