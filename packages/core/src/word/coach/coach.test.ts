import { describe, expect, it } from 'vitest';
import { word } from '../index.ts';
import { hint, review } from './index.ts';

const guesses = (letters) => letters.split('').map((letter) => ({ type: 'guess', letter }));
const dealOf = (mode, [drawn, ...others]) =>
  word.deal('s', { mode, words: [drawn, ...others], skip: others });
const after = (mode, words, letters = '') =>
  guesses(letters).reduce(word.reduce, word.start(dealOf(mode, words)));
const reviewOf = (mode, words, letters) => review(dealOf(mode, words), guesses(letters), words);

describe('a hint', () => {
  it('is the letter that turns most tiles, the earliest of equals', () => {
    expect(hint(after('classic', ['pepper']))).toEqual(['p']);
    expect(hint(after('classic', ['pepper'], 'p'))).toEqual(['e']);
    expect(hint(after('relaxed', ['Étude-1']))).toEqual(['e']);
    expect(hint(after('relaxed', ['zoom'], 'o'))).toEqual(['m']);
  });

  it('is one letter even when the next miss would lose', () => {
    expect(hint(after('classic', ['pepper'], 'xyz'))).toEqual(['p']);
  });

  it('narrows a first letter to three, in order, of which just one wins', () => {
    for (const entry of ['ant', 'bee', 'heron', 'moose', 'otter', 'yak', 'zebra']) {
      const letters = hint(after('first-letter', [entry]));
      expect(letters).toEqual([...new Set(letters)].sort());
      expect(letters).toHaveLength(3);
      expect(letters).toContain(entry[0]);
    }
    expect(hint(after('first-letter', ['kiwi']))).toMatchInlineSnapshot(`
      [
        "h",
        "k",
        "l",
      ]
    `);
  });

  it('never offers a winning letter as a decoy, even if few are left', () => {
    const words = 'abcdefghijklmnopqrstuvwxy'.split('').map((letter) => `${letter}at`);
    expect(hint(after('first-letter', words))).toEqual(['a', 'z']);
  });

  it('is empty once the round is over', () => {
    expect(hint(after('classic', ['ox'], 'ox'))).toEqual([]);
  });
});

describe('a review', () => {
  const step = (letter, right, fitting, hits, likeliest, likeliestHits) => ({
    ...{ letter, right, fitting: fitting.split(' '), hits, likeliest, likeliestHits },
  });

  it('narrows the list by length, by misses and by the places of right letters', () => {
    const words = ['bear', 'deer', 'seal', 'lion', 'hare', 'wolf', 'horse'];
    expect(reviewOf('classic', words, 'oErba')).toEqual([
      step('o', false, 'bear deer seal lion hare wolf', 2, 'e', 4),
      step('e', true, 'bear deer seal hare', 4, 'e', 4),
      step('r', true, 'bear seal', 1, 'a', 2),
      step('b', true, 'bear', 1, 'b', 1),
      step('a', true, 'bear', 1, 'a', 1),
    ]);
  });

  it('counts a word once, however often it holds a letter or is listed', () => {
    expect(reviewOf('relaxed', ['Toot', ' TOOT ', 'tide'], 'o')).toEqual([
      step('o', true, 'toot tide', 1, 't', 2),
    ]);
  });

  it('weighs only the first letter when the rest is shown', () => {
    expect(reviewOf('first-letter', ['pear', 'bear', 'peas'], 'a')).toEqual([
      step('a', false, 'pear bear', 0, 'b', 1),
    ]);
  });

  it('knows the default list unless given another', () => {
    const [first] = review(dealOf('classic', ['mango']), guesses('z'));
    expect(first.fitting).toEqual(['apple', 'mango']);
  });

  it('counts the answer though the list lacks it, and passes over refused guesses', () => {
    expect(review(dealOf('classic', ['ox']), guesses('o1o'), ['', '12'])).toEqual([
      step('o', true, 'ox', 1, 'o', 1),
    ]);
  });
});
