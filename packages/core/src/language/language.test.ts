import { describe, expect, it } from 'vitest';
import { word } from '../word/index.ts';
import {
  alphabetOf,
  capitals,
  keyboardRows,
  keyFor,
  languages,
  parseLanguage,
  proposeLanguage,
  specialLetters,
} from './index.ts';

const keysOf = (language, text) =>
  word.view(word.start(word.deal('s', { language, words: [text] }))).keys;
const rows = (language, text, order) =>
  keyboardRows(keysOf(language, text), language, order).map((row) => row.join(''));

describe('layouts', () => {
  it('cover twenty languages', () => {
    expect(languages.join(' ')).toBe('en es fr de it pt nl pl cs tr sv da nb fi is ru uk el he ar');
  });

  it.each(languages)(
    'of %s hold each key once, in short rows and in the order of its dictionaries',
    (language) => {
      const alphabet = alphabetOf(language);
      for (const order of ['keyboard', 'alphabet']) {
        const laid = keyboardRows(alphabet, language, order);
        expect(laid.flat().sort()).toEqual([...alphabet].sort());
        expect(laid.length).toBeLessThanOrEqual(4);
        expect(Math.max(...laid.map((row) => row.length))).toBeLessThanOrEqual(12);
      }
      expect(alphabet).toEqual([...alphabet].sort(new Intl.Collator(language).compare));
      expect(
        specialLetters(language).filter((char) => !alphabet.includes(keyFor(char, language))),
      ).toEqual([]);
    },
  );

  it('follow the standard keyboard', () => {
    expect(rows('fr-CA', 'a')).toEqual(['azertyuiop', 'qsdfghjklm', 'wxcvbn']);
    expect(rows('no', 'a')[1]).toBe('asdfghjkløæ');
    expect(rows('nn', 'a')).toEqual(rows('nb', 'a'));
    expect(rows(undefined, 'a')).toEqual(['qwertyuiop', 'asdfghjkl', 'zxcvbnm']);
  });

  it('follow the alphabet when asked', () => {
    expect(rows('es', 'a', 'alphabet')).toEqual(['abcdefghi', 'jklmnñopq', 'rstuvwxyz']);
    expect(rows('sv', 'a', 'alphabet')).toEqual(['abcdefghij', 'klmnopqrst', 'uvwxyzåäö']);
  });

  it('go by script for any other language, with rare letters last', () => {
    expect(rows('sr', 'коњ')).toEqual([...rows('ru', 'кот'), 'ђѕјљњћџ']);
    expect(rows('ru', 'Wi-Fi сеть')).toEqual([...rows('ru', 'кот'), ...rows('en', 'a')]);
    expect(rows('hu', 'aβשب')).toEqual(
      ['en', 'el', 'he', 'ar'].flatMap((tag) => rows('hu', alphabetOf(tag)[0])).with(-1, 'ذءروزظد'),
    );
    expect([alphabetOf('hu').length, specialLetters('hu')]).toEqual([26, []]);
    expect(specialLetters('de')).toEqual(['ä', 'ö', 'ü', 'ß']);
  });
});

it.each([
  ['tr', 'ışık iyi', 'IŞIK İYİ'],
  [null, 'ışık iyi', 'IŞIK IYI'],
  ['de', 'Größe', 'GRÖẞE'],
  ['fr', 'cœur été ﬁn', 'CŒUR ÉTÉ ﬁN'],
  ['el', 'σοφός ή ταΐζω', 'ΣΟΦΟΣ Η ΤΑΪΖΩ'],
  ['he', 'שלום', 'שלום'],
])('in %s, the capitals of %s are %s', (language, text, expected) => {
  expect(capitals(text, language)).toBe(expected);
});

it('names the key of a typed character, and parses a tag', () => {
  expect([keyFor('Ñ', 'es'), keyFor('Ñ', 'fr'), keyFor('Ñ', null), keyFor('Dead', 'es')]).toEqual([
    'ñ',
    'n',
    'n',
    undefined,
  ]);
  expect(['DE-at', 'de_AT', 1].map(parseLanguage)).toEqual(['de-AT', undefined, undefined]);
});

describe('proposing a language', () => {
  it.each([
    ['cat dog', 'en-GB', 'en-GB'],
    ['gato perro', 'es', 'es'],
    ['café té', 'es', 'es'],
    ['año niño casa', 'en', 'es'],
    ['e\u0301te\u0301 école chat', 'en', 'fr'],
    ['Bär Größe Haus', 'fr', 'de'],
    ['città però', 'en', 'it'],
    ['pão maçã', 'es', 'pt'],
    ['mała łyżka', 'en', 'pl'],
    ['řeka žába', 'de', 'cs'],
    ['İzmir ev', 'de', 'tr'],
    ['båt äpple', 'en', 'sv'],
    ['træ sø', 'en', 'da'],
    ['það já', 'en', 'is'],
    ['кот ёж', 'en', 'ru'],
    ['кіт їжак', 'ru', 'uk'],
    ['γάτα ΦΩΣ', 'en', 'el'],
    ['שָׁלוֹם', 'en', 'he'],
    ['قطة أم', 'en', 'ar'],
    ['cat oʼclock', 'ru', 'en'],
    ['tűz kő été', 'hu', 'hu'],
    ['кот', 'hu', 'ru'],
    ['кот', 'bg', 'bg'],
    ['cat', 'ja', 'en'],
    ['猫 123', 'fr', 'fr'],
    ['a b c d e f g h i café', undefined, 'en'],
    ['a b c d e f g h café', undefined, 'fr'],
  ])('for "%s", preferring %s, gives %s', (list, preferred, expected) => {
    expect(proposeLanguage(list.split(' '), preferred)).toBe(expected);
  });

  it('gives the preferred one for no entries, and refuses a bad tag', () => {
    expect(proposeLanguage([], 'de')).toBe('de');
    expect(() => proposeLanguage([], 'no tag')).toThrow('BCP 47');
  });
});
