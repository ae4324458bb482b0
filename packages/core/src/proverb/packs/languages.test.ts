import { describe, expect, it } from 'vitest';
import { proverb } from '../index.ts';
import { proverbPacks as de } from './de/index.ts';
import { proverbPacks as es } from './es/index.ts';
import { proverbPacks as fr } from './fr/index.ts';

const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu);
const SMALL_WORDS =
  `algo cada cuando para quien todo todos dans fait faut même mieux plus quand sans tous tout vaut auch eine einem nicht nichts sich wenn wird`.split(
    ' ',
  );

describe.each(Object.entries({ es, fr, de }))('the proverb packs in %s', (language, packs) => {
  const entries = packs.flatMap((pack) => pack.proverbs);

  it('hold a standard twenty, and at least 100 in all, with nothing twice', () => {
    expect([packs[0].id, packs[0].proverbs.length]).toEqual(['standard', 20]);
    expect(entries.length).toBeGreaterThanOrEqual(100);
    const all = [
      ...packs.flatMap(({ id, theme }) => [id, theme]),
      ...entries.flatMap(({ text, meaning }) => [wordsOf(text).join(''), meaning]),
    ];
    expect(all.filter((item, at) => all.indexOf(item) !== at)).toEqual([]);
  });

  it('fit the board in whole words, and can be won by typing letters alone', () => {
    for (const { text, meaning } of entries) {
      const deal = proverb.deal('s', { proverbs: [text], clue: meaning, language, mustFit: true });
      const state = proverb.reduce(proverb.start(deal), {
        type: 'guess',
        text: wordsOf(text).join(''),
      });
      expect(proverb.view(state)).toMatchObject({ status: 'won', answer: text, runsOn: false });
    }
  });

  it('explain each in one line that gives away none of its telling words', () => {
    expect(entries.filter(({ meaning }) => !/^\p{Lu}.{15,68}\.$/u.test(meaning))).toEqual([]);
    const leaks = entries.flatMap(({ text, meaning }) =>
      wordsOf(text)
        .filter((word) => word.length > 3 && !SMALL_WORDS.includes(word))
        .filter((word) => wordsOf(meaning).includes(word))
        .map((word) => `${word}: ${meaning}`),
    );
    expect(leaks).toEqual([]);
  });
});
