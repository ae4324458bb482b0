import { describe } from 'vitest';
import { fc } from '../../test/fast-check.ts';
import { describeContract } from '../../test/contract.ts';
import { everyBox } from '../../test/shut-the-box.ts';
import { shutTheBox } from './index.ts';

const { view } = shutTheBox;
const ROLL = { type: 'roll' };
const shut = (...tiles) => ({ type: 'shut', tiles });

describeContract(shutTheBox, {
  options: fc.constantFrom(...everyBox),
  moves: (state) => [
    ROLL,
    { type: 'roll', dice: 1 },
    { type: 'roll', dice: 2 },
    shut(),
    shut(12, 1),
    ...view(state).choices.map((tiles) => shut(...tiles)),
  ],
  disguise: (state) => ({ ...state, deal: { ...state.deal, seed: 'other dice' } }),
});

describe('with foresight', () => {
  describeContract(shutTheBox, {
    runs: 25,
    options: fc.constantFrom(...everyBox.map((rules) => ({ ...rules, foresight: true }))),
    moves: (state) => [
      ROLL,
      { type: 'roll', dice: 1 },
      { type: 'undo' },
      ...view(state).choices.map((tiles) => shut(...tiles)),
    ],
    // The rolls are on show, so this is all that is left to hide.
    disguise: (state) => ({ ...state, deal: { ...state.deal, note: 'not for players' } }),
  });
});
