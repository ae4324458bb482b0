import { expect, test } from 'vitest';
import { clueOf, exerciseOf, loadWorksheetSources, TASKS } from './exercises.ts';

const shown = ({ parts }) => parts.map(({ text, hidden }) => (hidden ? '_' : text)).join('');

test.each(['en', 'es', 'fr', 'de'])(
  'every entry in %s has a gap, and its key is whole',
  async (language) => {
    for (const { game, entries } of await loadWorksheetSources(language)) {
      for (const task of TASKS[game]) {
        const wrong = entries.filter(({ text }) => {
          const { parts } = exerciseOf(task, text, '0');
          return (
            parts.map((part) => part.text).join('') !== text || !parts.some((part) => part.hidden)
          );
        });
        expect(wrong).toEqual([]);
      }
    }
  },
);

test('a saying is cut after its first half, and a one-letter word is all gap', () => {
  expect(shown(exerciseOf('finish', 'Easy come, easy go', '0'))).toBe('Easy come, _');
  expect(shown(exerciseOf('words', 'It is a lottery', '0'))).toBe('It is a _');
  expect(shown(exerciseOf('letters', 'a', '0'))).toBe('_');
});

test('a jumble has the same letters with their marks, in another order', () => {
  expect(exerciseOf('jumble', 'ox', '0').lead).toBe('xo');
  expect(exerciseOf('jumble', 'בֵּן', '0').lead).toBe('ןבֵּ');
});

test.each([
  ['letters', 'accident', 'Accidents happen', '___s happen'],
  ['jumble', 'cat', 'The cat caught a catfish', 'The ___ caught a catfish'],
  ['words', 'It is a lottery', 'As in a lottery, it is luck', 'As in a ___, it is luck'],
])('the clue of %s does not give away %j', (task, text, clue, expected) => {
  expect(clueOf({ text, clue }, exerciseOf(task, text, '0'))).toBe(expected);
});
