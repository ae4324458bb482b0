import { describe, expect, it } from 'vitest';
import { alphabetOf, proposeLanguage } from '../../language/index.ts';
import { word } from '../index.ts';
import { wordPacks as de } from './de/index.ts';
import { wordPacks as es } from './es/index.ts';
import { wordPacks as fr } from './fr/index.ts';

describe.each(Object.entries({ es, fr, de }))('the word packs in %s', (language, packs) => {
  const words = packs.flatMap((pack) => pack.words);

  it('hold at least 400 words in at least 12 packs, with nothing twice', () => {
    expect(words.length).toBeGreaterThanOrEqual(400);
    expect(packs.length).toBeGreaterThanOrEqual(12);
    const all = [...words, ...packs.flatMap(({ id, theme }) => [`id ${id}`, theme])];
    expect(all.filter((item, at) => all.indexOf(item) !== at)).toEqual([]);
  });

  it('hold single words of the language that fit on one line of a rack', () => {
    expect(words.filter((entry) => !/^\p{L}\p{Ll}{3,12}$/u.test(entry))).toEqual([]);
    expect(proposeLanguage(words, 'en')).toBe(language);
  });

  it("can all be won with the language's usual keys", { tags: 'sweep' }, () => {
    const keys = alphabetOf(language).sort();
    for (const entry of words) {
      const start = word.start(word.deal('s', { words: [entry], mode: 'classic', language }));
      const guesses = Array.from(entry, (letter) => ({ type: 'guess', letter }));
      expect(word.view(guesses.reduce(word.reduce, start))).toMatchObject({ made: entry, keys });
    }
  });

  it('never give a word away in its clue', () => {
    const given = packs.flatMap(({ theme, words: own }) =>
      own.filter((entry) => theme.toLowerCase().includes(entry.toLowerCase())),
    );
    expect(given).toEqual([]);
  });
});
