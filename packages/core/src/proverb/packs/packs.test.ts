import { describe, expect, it } from 'vitest';
import { proverb, standardProverbs } from '../index.ts';
import { proverbPacks } from './index.ts';

const entries = proverbPacks.flatMap((pack) => pack.proverbs);
const wordsOf = (text) => text.toLowerCase().match(/[a-z']+/g);
const SMALL_WORDS = 'than that what when where will with your they there have from'.split(' ');

describe('the proverb packs', () => {
  it('hold the standard twenty, then at least 180 more', () => {
    expect(proverbPacks[0].id).toBe('standard');
    expect(proverbPacks[0].proverbs.map(({ text }) => text)).toEqual(standardProverbs);
    expect(entries.length).toBeGreaterThanOrEqual(200);
  });

  it('hold nothing twice', () => {
    const all = [
      ...proverbPacks.flatMap(({ id, theme }) => [id, theme]),
      ...entries.flatMap(({ text, meaning }) => [wordsOf(text).join(''), meaning]),
    ];
    expect(all.filter((item, at) => all.indexOf(item) !== at)).toEqual([]);
  });

  it('fit the board in whole words, and can be won by typing plain letters', () => {
    for (const { text } of entries) {
      const start = proverb.start(proverb.deal('s', { proverbs: [text] }));
      const guess = { type: 'guess', text: text.replace(/[^a-z]/gi, '') };
      expect(proverb.view(proverb.reduce(start, guess))).toMatchObject({
        status: 'won',
        answer: text,
        runsOn: false,
      });
    }
  });

  it('explain each in one line that gives away none of its telling words', () => {
    expect(entries.filter(({ meaning }) => !/^[A-Z].{15,68}\.$/.test(meaning))).toEqual([]);
    const leaks = entries.flatMap(({ text, meaning }) =>
      wordsOf(text)
        .filter((word) => word.length > 3 && !SMALL_WORDS.includes(word))
        .filter((word) => wordsOf(meaning).includes(word))
        .map((word) => `${word}: ${meaning}`),
    );
    expect(leaks).toEqual([]);
  });
});
