import { describe, expect, it } from 'vitest';
import { starterWords, word, wordProblem } from './index.ts';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz'.split('');
const guess = (letter) => ({ type: 'guess', letter });
const dealOf = (mode, [drawn, ...others]) =>
  word.deal('s', { mode, words: [drawn, ...others], skip: others });
const after = (mode, words, letters = '') =>
  letters
    .split('')
    .map(guess)
    .reduce(word.reduce, word.start(dealOf(mode, words)));
const seen = (...round) => word.view(after(...round));
const puzzle = (view) => view.letters.map((char) => char ?? '_').join('');

describe('dealing a word', () => {
  const drawn = (options) =>
    new Set(Array.from({ length: 80 }, (_, n) => word.deal(`${n}`, options).word));

  it('draws from six fruits by default', () => {
    expect(starterWords).toEqual(['apple', 'banana', 'watermelon', 'kiwi', 'pineapple', 'mango']);
    expect(drawn()).toEqual(new Set(starterWords));
  });

  it('keeps its deals for ever', () => {
    expect([word.id, word.rules]).toEqual(['word', 2]);
    expect(['a', 'b', 'parlour'].map((seed) => word.deal(seed))).toMatchInlineSnapshot(`
      [
        {
          "alsoWins": [],
          "clue": null,
          "mode": "first-letter",
          "word": "mango",
        },
        {
          "alsoWins": [],
          "clue": null,
          "mode": "first-letter",
          "word": "kiwi",
        },
        {
          "alsoWins": [],
          "clue": null,
          "mode": "first-letter",
          "word": "apple",
        },
      ]
    `);
  });

  it('never draws a skipped word', () => {
    expect(drawn({ words: ['a', 'b', 'c'], skip: [' b ', 'z'] })).toEqual(new Set(['a', 'c']));
  });

  it.each([
    [{ mode: 'hard' }, 'Option "mode" must be one of "first-letter", "classic", "relaxed".'],
    [{ skip: 'kiwi' }, 'Option "skip" must be an array of strings.'],
    [{ skip: ['kiwi', 1] }, 'Option "skip" must be an array of strings.'],
    [{ skip: starterWords }, 'Option "skip" leaves no word to draw.'],
  ])('refuses the options %j', (options, message) => {
    expect(() => word.deal('s', options)).toThrow(message);
  });

  it('measures a pile of marks in lower case, where it can be longer', () => {
    expect(dealOf('first-letter', ['a', `İ${'\u0305'.repeat(14)}`]).alsoWins).toHaveLength(1);
    expect(wordProblem(`İ${'\u0305'.repeat(15)}`)).toBe('nothing-to-guess');
  });

  it('refuses a word that no key can find', () => {
    expect(['2024', 'øß', 'кот'].map(wordProblem)).toEqual(Array(3).fill('nothing-to-guess'));
  });

  it('parses only other first letters that could have been dealt', () => {
    const parses = (mode, alsoWins) => !!word.parseDeal({ word: 'ant', mode, alsoWins });
    expect(parses('first-letter', ALPHABET.slice(1))).toBe(true);
    for (const bad of [ALPHABET, ['b', 'ø'], [1], 'b']) {
      expect(parses('first-letter', bad)).toBe(false);
    }
    expect([parses('classic', ['b']), parses('hard', [])]).toEqual([false, false]);
  });
});

describe('First letter', () => {
  it('hides the first letter alone, not its later copies', () => {
    expect(seen(undefined, ['pineapple'])).toStrictEqual({
      status: 'playing',
      mode: 'first-letter',
      letters: [null, ...'ineapple'.split('')],
      language: null,
      direction: 'ltr',
      keys: ALPHABET,
      tried: [],
      right: [],
      guessesLeft: 1,
      guessesAllowed: 1,
      missed: [],
      clue: null,
      answer: null,
      made: null,
    });
  });

  it('hides the first letter that a key can find', () => {
    expect(puzzle(seen('first-letter', ['3 Éclairs']))).toBe('3 _clairs');
    expect(seen('first-letter', ['3 Éclairs'], 'e').made).toBe('3 Éclairs');
    expect(seen('first-letter', ['12 pears', '12 bears'], 'b').made).toBe('12 bears');
  });

  it('is won or lost on one guess', () => {
    expect(seen('first-letter', ['kiwi'], 'K')).toMatchObject({
      status: 'won',
      answer: 'kiwi',
      made: 'kiwi',
      right: ['k'],
      guessesLeft: 0,
      missed: [],
    });
    const lost = seen('first-letter', ['kiwi'], 'i');
    expect(lost).toMatchObject({ status: 'lost', answer: 'kiwi', made: null, right: [] });
    expect([puzzle(lost), lost.missed]).toEqual(['kiwi', [0]]);
  });

  it('is also won by a letter that makes another word of the list', () => {
    const words = ['pear', 'BEAR', 'bear', 'Pear', 'dears', '1 fear', 'year'];
    expect(dealOf('first-letter', words).alsoWins).toEqual(['b', 'y']);
    expect(dealOf('classic', words).alsoWins).toEqual([]);
    expect(seen('first-letter', words, 'y')).toMatchObject({ answer: 'pear', made: 'year' });
    expect(seen('first-letter', words, 'd').status).toBe('lost');
  });

  it('spells the word made with its own accent, in the case of the puzzle', () => {
    expect(seen('first-letter', ['"Ale"', '"île"'], 'i').made).toBe('"Île"');
  });
});

describe('Classic and Relaxed', () => {
  it('shows every copy of a right letter, at no cost', () => {
    expect(puzzle(seen('classic', ['banana']))).toBe('______');
    const view = seen('classic', ['banana'], 'zA');
    expect(puzzle(view)).toBe('_a_a_a');
    expect(view).toMatchObject({ tried: ['z', 'a'], right: ['a'], guessesLeft: 3, missed: [] });
  });

  it.each([
    ['classic', 'cde', 4],
    ['relaxed', 'cdefghi', 8],
  ])('in %s, survives the misses %s and no more', (mode, misses, guessesAllowed) => {
    expect(seen(mode, ['banana'], misses)).toMatchObject({ guessesLeft: 1, guessesAllowed });
    expect(seen(mode, ['banana'], `${misses}ban`)).toMatchObject({ status: 'won', made: 'banana' });
    const lost = seen(mode, ['banana'], `${misses}az`);
    expect(lost).toMatchObject({ status: 'lost', answer: 'banana', made: null, missed: [0, 2, 4] });
    expect(puzzle(lost)).toBe('banana');
  });

  it('matches accented forms, and shows what no key matches from the start', () => {
    expect(puzzle(seen('classic', ['Éte\u0300-2 søß'], 'e'))).toBe('É_è-2 _øß');
    expect(seen('classic', ['Éte\u0300-2 søß'], 'éts').status).toBe('won');
  });

  it('refuses a letter already tried, and anything that is not one letter', () => {
    const state = after('classic', ['banana'], 'az');
    const reasons = (letters) => new Set(letters.map((l) => word.refusal(state, guess(l))));
    const piled = (marks) => `b${'\u0301'.repeat(marks)}`;
    expect(reasons(['a', 'A', 'à', 'z'])).toEqual(new Set(['already-tried']));
    expect(reasons(['', ' ', 'bn', '1', 'ß', 'ø', 'ж', piled(16)])).toEqual(
      new Set(['not-a-letter']),
    );
    expect(reasons(['b', piled(15)])).toEqual(new Set([null]));
  });

  it('parses a guess without its stray fields, and nothing else', () => {
    expect(word.parseAction({ ...guess('a'), stray: 1 })).toStrictEqual(guess('a'));
    expect(word.parseAction({ type: 'flip', letter: 'a' })).toBeUndefined();
  });
});
