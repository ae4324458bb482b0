import { describe } from 'vitest';
import { fc } from '../../test/fast-check.ts';
import { describeContract } from '../../test/contract.ts';
import { next, otherThan, pause, press, shown, timeout } from '../../test/simon.ts';
import { simon, simonPads } from './index.ts';
import { duePad } from './rules.ts';

const everyAction = [next, shown, pause, timeout, ...simonPads.map(press)];

/** Mostly good moves, so that games get beyond their first round. */
function moves(state) {
  const good = { showing: shown, input: press(duePad(state) ?? 'red') }[state.phase] ?? next;
  return [...everyAction, ...Array(24).fill(good)];
}

/** Changes the pads to come and, unless they are on show, those already drawn. */
function disguise(state) {
  const sequence = state.phase === 'showing' ? state.sequence : state.sequence.map(otherThan);
  return { ...state, sequence, deal: { ...state.deal, seed: `${state.deal.seed}!` } };
}

describe.each([
  ['classic', [1]],
  ['reverse', [1]],
  ['add-one', [2, 3, 4]],
])('%s', (mode, players) => {
  const options = fc.record(
    {
      mode: fc.constant(mode),
      players: fc.constantFrom(...players),
      goal: fc.constantFrom(null, 8, 14, 20, 31),
      limitMs: fc.constantFrom(null, 3000),
      forgiving: fc.boolean(),
      pace: fc.constantFrom('normal', 'slow'),
    },
    { noNullPrototype: true },
  );
  describeContract(simon, { options, moves, disguise });
});
