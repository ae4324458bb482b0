import { describe, expect, it } from 'vitest';
import { proverb, proverbProblem } from './proverb/index.ts';
import { word, wordProblem } from './word/index.ts';

describe.each([
  { game: proverb, list: 'proverbs', field: 'proverb', problem: proverbProblem },
  { game: word, list: 'words', field: 'word', problem: wordProblem },
])('entries and clues: $field', ({ game, list, field, problem }) => {
  const dealing = (entries) => () => game.deal('s', { [list]: entries });

  it.each([
    ['a', null],
    ['a'.repeat(100), null],
    [` ${'e\u0301'.repeat(100)} `, null],
    ['a'.padEnd(2000), null],
    [`a${'𐐀'.repeat(99)}`, null],
    ['a ی\u200cر 👨‍👩‍👧', null],
    [`a b${'\u0305'.repeat(1997)}`, null],
    ['', 'empty'],
    [' \u00a0\n', 'empty'],
    ['a'.repeat(101), 'too-long'],
    ['a'.padEnd(2001), 'too-long'],
    [`a b${'\u0344'.repeat(1500)}`, 'too-long'],
    ['a\0b', 'control-character'],
    ['a\u202eb', 'control-character'],
    ['a\ud800', 'control-character'],
    ['?! …', 'nothing-to-guess'],
  ])('checks entry %#', (text, expected) => {
    expect(problem(text)).toBe(expected);
  });

  it('names the option, the entry and the cause', () => {
    const opening = `Option "${list}" cannot be used: entry 2`;
    expect(dealing(['ok', ' '])).toThrow(`${opening}, " ", is empty.`);
    expect(dealing(['ok', 'a\0'])).toThrow(`${opening}, "a\\u0000", has a control character.`);
    expect(dealing(['ok', '?'.repeat(40)])).toThrow(
      `${opening}, "${'?'.repeat(40)}", has no letter to guess.`,
    );
    expect(dealing(['ok', 'a'.repeat(101)])).toThrow(
      `${opening}, "${'a'.repeat(40)}…", is longer than 100 characters.`,
    );
    expect(dealing(['ok', 7])).toThrow(`${opening} is not a string.`);
    expect(dealing(Object.assign(Array(2), ['ok']))).toThrow(`${opening} is not a string.`);
  });

  it.each([[[]], ['apple'], [null]])('refuses %j as a list', (entries) => {
    expect(dealing(entries)).toThrow(`Option "${list}" must be an array with at least one entry.`);
  });

  it('deals and parses an entry in its tidy form', () => {
    const deal = dealing([' Cafe\u0301  noir '])();
    expect(deal[field]).toBe('Café noir');
    expect(game.parseDeal({ ...deal, [field]: 'Cafe\u0301 noir ', stray: 1 })).toStrictEqual(deal);
  });

  it('keeps a clue in the deal and shows it in the view', () => {
    const shown = (clue) => game.view(game.start(game.deal('s', { clue }))).clue;
    expect(shown(' Fruit  bowl ')).toBe('Fruit bowl');
    expect(shown('?'.repeat(200))).toHaveLength(200);
    expect([undefined, null, '', ' '].map(shown)).toEqual([null, null, null, null]);
  });

  it.each(['?'.repeat(201), 'a\0', 7])('refuses bad clue %#', (clue) => {
    expect(() => game.deal('s', { clue })).toThrow(
      'Option "clue" must be plain text of at most 200 characters.',
    );
    expect(game.parseDeal({ ...game.deal('s'), clue })).toBeUndefined();
  });

  it.each(['', '?', 'a'.repeat(101), 7])('does not parse a deal with bad entry %#', (entry) => {
    expect(game.parseDeal({ ...game.deal('s'), [field]: entry })).toBeUndefined();
  });
});
