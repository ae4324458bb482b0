import { describe, expect, it } from 'vitest';
import { alphabetOf, languages } from '../language/index.ts';
import { hint, review } from './coach/index.ts';
import { word, wordProblem } from './index.ts';

const guess = (letter) => ({ type: 'guess', letter });
const guesses = (letters) => Array.from(letters, guess);
const after = (language, text, letters = '', options = {}) =>
  guesses(letters).reduce(
    word.reduce,
    word.start(word.deal('s', { words: [text], mode: 'relaxed', language, ...options })),
  );
const seen = (...round) => word.view(after(...round));
const puzzle = (...round) =>
  seen(...round)
    .letters.map((char) => char ?? '_')
    .join('');
const keys = (language, text) => seen(language, text).keys.join('');
const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

describe('the language of a deal', () => {
  it('is kept in its canonical spelling, and is absent unless given', () => {
    expect(word.deal('s', { language: 'PT-br' }).language).toBe('pt-BR');
    expect(word.deal('s', { language: undefined })).not.toHaveProperty('language');
    expect(seen('es-MX', 'año')).toMatchObject({
      language: 'es-MX',
      keys: [...A_TO_Z.split(''), 'ñ'],
    });
  });

  it.each(['', 'en_GB', 'Spanish please', null, 7, ['es'], `en-x-${'abcdefg-'.repeat(3)}abcdefg`])(
    'cannot be %j',
    (language) => {
      expect(() => word.deal('s', { language })).toThrow('Option "language" must be a BCP 47 tag.');
      expect(word.parseDeal({ ...word.deal('s'), language })).toBeUndefined();
    },
  );

  it('may have 35 characters', () => {
    const language = `en-x-${'abcdefg-'.repeat(3)}abcdef`;
    expect(word.deal('s', { language }).language).toBe(language);
  });

  it('changes nothing when absent', () => {
    expect(puzzle(undefined, 'łódka ß œ')).toBe('ł____ ß œ');
    expect(keys(undefined, 'año кот')).toBe(A_TO_Z);
    expect(seen(undefined, 'año', 'ano').status).toBe('won');
  });
});

describe('letters', () => {
  it.each([
    ['es', 'el año', 'elano', 'el a_o'],
    ['es', 'pingüino más', 'ua', '____ü___ _á_'],
    ['de', 'Größe', 'os', '_____'],
    ['de', 'Größe', 'Öẞ', '__öß_'],
    ['pl', 'łódka', 'lo', '_____'],
    ['pl', 'łódka', 'Łó', 'łó___'],
    ['cs', 'příliš', 'irs', '__í_i_'],
    ['en', 'łódka', 'L', 'ł____'],
    ['en', 'Straße', 's', 'S___ß_'],
    ['en', 'Þórð søæ đı', 'tdoai', 'Þó_ð _øæ đı'],
    ['fr', 'cœur', '', '____'],
    ['fr', 'cœur', 'o', '_œ__'],
    ['fr', 'cœur', 'e', '_œ__'],
    ['fr', 'cœur', 'Œ', '_œ__'],
    ['nl', 'ĳs', 'j', 'ĳ_'],
    ['ca', 'coŀla', 'l', '__ŀl_'],
    ['tr', 'Işık İki', 'i', '____ İ_i'],
    ['tr', 'Işık İki', 'I', 'I_ı_ ___'],
    ['tr', 'Işık İki', 'İ', '____ İ_i'],
    ['ru', 'Ёлочке', 'Е', 'Ё____е'],
    ['ru', 'синий', 'и', '_и_и_'],
    ['ru', 'Ґєії', 'геи', 'Ґєії'],
    ['uk', 'їжі ґєи', 'иге', '___ __и'],
    ['uk', 'объыэм', 'ьие', '__ъыэ_'],
    ['el', 'Σοφός', 'ςο', 'Σο_ός'],
    ['he', 'מים ךןףץ', 'מכנפצ', 'מ_ם ךןףץ'],
    ['ar', 'أسرة على', 'اهي', 'أ___ ___'],
    ['fa', 'بةى ػؼؽؾؿ', 'هيك', '_ةى ػؼؽؾؿ'],
    ['en', '3 oʼclock-ish', '', '3 _ʼ_____-___'],
  ])('in %s, %s after "%s" shows %s', (language, text, letters, expected) => {
    expect(puzzle(language, text, letters)).toBe(expected);
  });

  it('takes a letter typed with a separate mark, or with a joiner', () => {
    const tried = (language, text, letter) =>
      word.view(word.reduce(after(language, text), guess(letter))).tried;
    expect(tried('es', 'año', 'N\u0303')).toEqual(['ñ']);
    expect(tried('ar', 'باب', 'ب\u200c')).toEqual(['ب']);
  });

  it('refuses, at no cost, what has no key', () => {
    const state = after('ru', 'кот', 'е');
    expect(
      ['k', 'ко', '1к', 'к1', '', '猫', 'Ё'].map((l) => word.refusal(state, guess(l))),
    ).toEqual([...Array(6).fill('not-a-letter'), 'already-tried']);
  });

  it.each([
    ['he', '1. שלום', 'rtl'],
    ['en', 'باب', 'rtl'],
    ['he', 'Tel אביב', 'ltr'],
    ['en', '3 cats', 'ltr'],
  ])('in %s, reads %s %s', (language, text, direction) => {
    expect(seen(language, text).direction).toBe(direction);
  });

  it('can find every letter of the five scripts', { tags: 'sweep' }, () => {
    const all = Array.from({ length: 0x1e000 }, (_, code) => String.fromCodePoint(code));
    const letters = all.filter(
      (char) =>
        /(?!\p{Lm})\p{L}/u.test(char) &&
        /[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hebr}\p{sc=Arab}]/u.test(char),
    );
    // The lone Arabic vowel signs are filed among the letters, but are made of none.
    const real = letters.filter((char) => /(?!\p{Lm})\p{L}/u.test(char.normalize('NFKD')));
    for (const language of ['en', 'tr', 'uk']) {
      const lost = real.filter(
        (char) => word.view(word.reduce(after(language, char), guess(char))).status !== 'won',
      );
      expect(lost).toEqual([]);
    }
  });
});

describe('the keys', () => {
  it.each(languages)('of %s are its alphabet, whatever the word', (language) => {
    const alphabet = alphabetOf(language);
    const shown = new Set(alphabet.map((letter) => keys(language, letter)));
    expect([...shown]).toEqual([[...alphabet].sort().join('')]);
  });

  it.each(['no', 'nn'])('of %s are those of nb', (language) => {
    expect(keys(language, 'sjø')).toBe(`${A_TO_Z}åæø`);
  });

  it('say nothing of a foreign letter that folds', () => {
    expect(['cœur', 'łódka', 'Maß', 'Þór'].map((text) => keys('fr', text))).toEqual(
      Array(4).fill(A_TO_Z),
    );
  });

  it('bring a whole alphabet for another script, and a row for a rare letter', () => {
    expect(keys('en', 'β-ray')).toBe(`${A_TO_Z}αβγδεζηθικλμνξοπρστυφχψω`);
    expect(keys('sr', 'коњ')).toBe(`${keys('ru', 'кот')}ђѕјљњћџ`);
    expect(keys('sr', 'коњ')).toBe(keys('sr', 'ђак'));
  });
});

describe('entries', () => {
  it('may be in any of five scripts, given a language', () => {
    expect(
      ['кот', 'γάτα', 'חתול', 'قطة', 'ß', '5 µm'].map((text) => wordProblem(text, 'en')),
    ).toEqual(Array(6).fill(null));
    expect(wordProblem('2024', 'ru')).toBe('nothing-to-guess');
  });

  it.each(['猫', 'ねこ', '고양이', 'बिल्ली', 'แมว', 'cat 猫'])('may not be %s', (text) => {
    expect(wordProblem(text, 'ja')).toBe('unsupported-script');
    expect(() => word.deal('s', { words: [text], language: 'ja' })).toThrow(
      `entry 1, "${text}", has a script that cannot be played.`,
    );
  });

  it('are checked against the keys A to Z without a language', () => {
    expect(['cat 猫', 'кот'].map(wordProblem)).toEqual([null, 'nothing-to-guess']);
  });
});

describe('First letter', () => {
  const dealOf = (words, options) => word.deal('s', { words, skip: words.slice(1), ...options });
  const made = (deal, letter) => word.view(word.reduce(word.start(deal), guess(letter))).made;

  it('has one answer for an entry with its own clue', () => {
    const deal = dealOf([{ text: 'cat', clue: 'A pet that purrs' }, 'bat'], { clue: 'Animals' });
    expect(deal).toStrictEqual({
      word: 'cat',
      mode: 'first-letter',
      alsoWins: [],
      clue: 'A pet that purrs',
    });
    expect([made(deal, 'b'), made(deal, 'c')]).toEqual([null, 'cat']);
  });

  it('has several under a clue that the whole list shares', () => {
    const deal = dealOf([{ text: 'cat', clue: ' ' }, 'bat'], { clue: 'Animals' });
    expect([deal.clue, made(deal, 'b')]).toEqual(['Animals', 'bat']);
  });

  it("makes other words by the language's keys and capitals", () => {
    expect(made(dealOf(['Ip', 'İp'], { language: 'tr' }), 'i')).toBe('İp');
    const deal = dealOf(['кот', 'рот', 'kот'], { language: 'ru' });
    expect([deal.alsoWins, word.parseDeal(deal)]).toEqual([['р'], deal]);
  });

  it('is reviewed as a hit when another word wins, whatever list the review is given', () => {
    expect(review(dealOf(['pear', 'bear']), guesses('b'), ['pear', 'year'])).toEqual([
      {
        letter: 'b',
        right: true,
        fitting: ['pear', 'bear'],
        hits: 1,
        likeliest: 'b',
        likeliestHits: 1,
      },
    ]);
  });
});

describe('the misses allowed', () => {
  it('can be set', () => {
    expect(seen('en', 'ox', 'abcde', { misses: 6 })).toMatchObject({
      status: 'playing',
      guessesLeft: 1,
      guessesAllowed: 6,
    });
    expect(seen('en', 'ox', 'a', { misses: 1 }).status).toBe('lost');
    expect(word.parseDeal(word.deal('s', { mode: 'classic', misses: 20 })).misses).toBe(20);
    expect(word.deal('s', { misses: 6 })).not.toHaveProperty('misses');
  });

  it.each([0, 21, 1.5, '6', null])('cannot be %j', (misses) => {
    expect(() => word.deal('s', { misses })).toThrow(
      'Option "misses" must be a whole number from 1 to 20.',
    );
  });
});

describe('the coach', () => {
  it("hints the language's keys, ties going by its alphabet", () => {
    expect(hint(after('pl', 'żół'))).toEqual(['ł']);
    expect(hint(after('en', 'aßß'))).toEqual(['s']);
    expect(hint(after('en', 'aß'))).toEqual(['a']);
    const letters = hint(after('ru', 'кот', '', { mode: 'first-letter' }));
    expect(letters.join('')).toMatch(/^(?=.*к)[а-я]{3}$/);
    expect(letters).toEqual([...letters].sort());
  });

  it("reviews by the language's keys", () => {
    const deal = word.deal('s', { words: ['IŞIK'], mode: 'classic', language: 'tr' });
    expect(review(deal, guesses('i'), ['ılık', 'ilik'])).toEqual([
      {
        letter: 'i',
        right: false,
        fitting: ['ılık', 'ilik', 'ışık'],
        hits: 1,
        likeliest: 'k',
        likeliestHits: 3,
      },
    ]);
  });
});
