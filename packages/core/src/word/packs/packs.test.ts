import { describe, expect, it } from 'vitest';
import { word } from '../index.ts';
import { wordPacks } from './index.ts';

const words = wordPacks.flatMap((pack) => pack.words);

describe('the word packs', () => {
  it('hold at least 730 words in at least 12 packs, with nothing twice', () => {
    expect(words.length).toBeGreaterThanOrEqual(730);
    expect(wordPacks.length).toBeGreaterThanOrEqual(12);
    const names = wordPacks.flatMap(({ id, theme }) => [id, theme]);
    expect(new Set(names).size).toBe(names.length);
    expect(words.filter((entry, at) => words.indexOf(entry) !== at)).toEqual([]);
  });

  it('hold single words that fit on one line of a rack', () => {
    expect(words.filter((entry) => !/^[a-z]{4,13}$/.test(entry))).toEqual([]);
  });

  it.each(['first-letter', 'classic', 'relaxed'])(
    'can all be won in %s',
    { tags: 'sweep' },
    (mode) => {
      const wins = (entry, clue) => {
        const start = word.start(word.deal('s', { words: [entry], mode, clue }));
        const guesses = entry.split('').map((letter) => ({ type: 'guess', letter }));
        return word.view(guesses.reduce(word.reduce, start)).made === entry;
      };
      expect(wordPacks.flatMap((p) => p.words.filter((entry) => !wins(entry, p.theme)))).toEqual(
        [],
      );
    },
  );

  it('never give a word away in its clue', () => {
    const given = wordPacks.flatMap((p) =>
      p.words.filter((w) => p.theme.toLowerCase().includes(w)),
    );
    expect(given).toEqual([]);
  });
});
