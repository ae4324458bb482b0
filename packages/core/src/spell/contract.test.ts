import { describeContract } from '../../test/contract.ts';
import { fc } from '../../test/fast-check.ts';
import { SCRIPTS } from '../../test/scripts.ts';
import { spell } from './index.ts';

const answer = (text) => ({ type: 'answer', text });

describeContract(spell, {
  options: fc
    .tuple(
      fc.constantFrom(...SCRIPTS),
      fc.record(
        {
          prompt: fc.constantFrom('hear', 'look', 'clue'),
          accents: fc.boolean(),
          capitals: fc.boolean(),
          tries: fc.constantFrom(1, 2, 3),
          count: fc.constantFrom(2, 9),
        },
        { requiredKeys: [] },
      ),
    )
    .map(([{ language, words }, rest]) => ({
      language,
      words: words.map((text, at) => (at ? { text, clue: 'A clue' } : text)),
      ...rest,
    })),
  moves: ({ deal }) => [
    ...['wrong', '?', ...deal.words.map(({ text }) => text)].map(answer),
    { type: 'pass' },
    { type: 'hint' },
  ],
  // Doubles every word that the pupil need not have yet, which keeps its direction.
  disguise(state) {
    const { word, hint, results } = spell.view(state);
    const known = [
      state.last,
      ...results.map(({ index }) => index),
      (word || hint) && state.queue[0],
    ];
    const words = state.deal.words.map((entry, at) =>
      known.includes(at) ? entry : { ...entry, text: entry.text.repeat(2) },
    );
    return { ...state, deal: { ...state.deal, words } };
  },
});
