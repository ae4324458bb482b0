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
