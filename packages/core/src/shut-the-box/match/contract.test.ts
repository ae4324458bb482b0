import { fc } from '../../../test/fast-check.ts';
import { describeContract } from '../../../test/contract.ts';
import { everyBox } from '../../../test/shut-the-box.ts';
import { shutTheBoxMatch } from './index.ts';

const { view } = shutTheBoxMatch;
const ROLL = { type: 'roll' };
const PASS = { type: 'pass' };
const seats = (...computers) => computers.map((computer, i) => ({ name: `Seat ${i}`, computer }));
const shuts = (state) => view(state).box.choices.map((tiles) => ({ type: 'shut', tiles }));

describeContract(shutTheBoxMatch, {
  options: fc
    .tuple(
      fc.constantFrom(...everyBox),
      fc.constantFrom(1, 3, 5),
      fc.array(fc.boolean(), { minLength: 2, maxLength: 4 }),
    )
    .map(([box, rounds, computers]) => ({ ...box, rounds, players: seats(...computers) })),
  moves: (state) => [ROLL, PASS, { type: 'roll', dice: 1 }, ...shuts(state)],
  disguise: (state) => ({
    ...state,
    deal: { ...state.deal, seed: 'other dice' },
    box: { ...state.box, deal: { ...state.box.deal, seed: 'other dice' } },
  }),
});
