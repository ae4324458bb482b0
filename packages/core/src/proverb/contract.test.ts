import { describe } from 'vitest';
import { SCRIPTS } from '../../test/scripts.ts';
import { fc } from '../../test/fast-check.ts';
import { describeContract } from '../../test/contract.ts';
import { proverb } from './index.ts';

const flip = (index) => ({ type: 'flip', index });
const guess = (text) => ({ type: 'guess', text });
const giveUp = { type: 'give-up' };

const TEXT = "Don't sit!";

describeContract(proverb, {
  options: fc.constantFrom({}, { proverbs: ['A', TEXT, 'Ça 𐐀 va, 2!'], clue: 'A clue' }),
  moves: (state) => [
    ...[0, 20, 22, 23, 24, 25, 26, 27, 72, 73, 74, 75, 76].map(flip),
    ...['one', 'two', 'three', '?', state.deal.proverb].map(guess),
    giveUp,
  ],
  disguise(state) {
    const shown = proverb.view(state).cells.filter((cell) => cell.kind !== 'empty');
    let next = 0;
    const text = state.deal.proverb.replace(/\S/gu, () => shown[next++].char ?? 'x');
    return { ...state, deal: { ...state.deal, proverb: text } };
  },
});

describe.each(SCRIPTS)('in $language', ({ language, saying, letter }) => {
  describeContract(proverb, {
    runs: 8,
    options: fc.record({
      language: fc.constant(language),
      proverbs: fc.constant([saying]),
      mustFit: fc.boolean(),
    }),
    moves: () => [
      ...[22, 23, 24, 25, 26, 73, 74, 75, 76].map(flip),
      ...['one', '?', saying.replace(/\p{L}/u, letter), saying].map(guess),
      giveUp,
    ],
    disguise(state) {
      const shown = proverb.view(state).cells.filter((cell) => cell.kind !== 'empty');
      let next = 0;
      const text = saying.replace(/\S/gu, () => shown[next++].char ?? letter);
      return { ...state, deal: { ...state.deal, proverb: text } };
    },
  });
});
