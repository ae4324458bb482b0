import { describe, expect, test } from 'vitest';
import { BOX, KIWI, LEAP, planOf, seeds, SIMON } from '../../test/room.ts';
import { roomGame } from './games.ts';
import { dealRounds, drawRoomCode, nameProblem, parseRoomCode } from './index.ts';

const deal = (parts, earlier?) => dealRounds(planOf(parts), seeds(), earlier);
const listOf = (words) => words.split(' ').map((text) => ({ text }));
const wordsOf = (rounds) => rounds.map((round) => round.deal.word).join(' ');
const FIVE = { game: 'word', rounds: 5, entries: listOf('one two three four five') };

describe('dealing', () => {
  test('lets the parts take turns, and gives each round a seed of its own', () => {
    const rounds = deal([{ ...BOX, rounds: 3 }, SIMON, { ...KIWI, rounds: 2 }]);
    expect(rounds.map(({ game }) => game[1]).join('')).toBe('hiohoh');
    expect(rounds.flatMap((round) => round.deal.seed ?? [])).toEqual([
      'seed 0',
      'seed 3',
      'seed 1',
      'seed 2',
    ]);
    expect(rounds[1]).toMatchObject({ deal: { goal: 8 }, meaning: null });
  });

  test('deals an entry with its clue and meaning, by the options', () => {
    expect(
      deal([KIWI, { ...LEAP, entries: [{ text: 'Go on', clue: 'c', meaning: 'm' }] }]),
    ).toMatchObject([
      { game: 'word', deal: { word: 'kiwi', mode: 'classic', clue: 'Fruit' }, meaning: null },
      { game: 'proverb', deal: { proverb: 'Go on', clue: 'c' }, meaning: 'm' },
    ]);
  });

  test('takes a list in order, or by chance with no entry twice before all have come', () => {
    expect(wordsOf(deal([{ ...FIVE, rounds: 7, inOrder: true }]))).toBe(
      'one two three four five one two',
    );
    const drawn = wordsOf(deal([{ ...FIVE, rounds: 10 }])).split(' ');
    expect(drawn.slice(0, 5).join(' ')).not.toBe('one two three four five');
    expect([new Set(drawn.slice(0, 5)).size, new Set(drawn.slice(5)).size]).toEqual([5, 5]);
  });

  test('deals first what earlier rounds of that game did not', () => {
    const part = {
      ...FIVE,
      rounds: 3,
      inOrder: true,
      entries: listOf('one two three four\t five'),
    };
    const earlier = deal([{ ...part, rounds: 4 }, { ...LEAP, entries: listOf('five') }, BOX]);
    expect(wordsOf(deal([part], earlier))).toBe('five one two');
    expect(
      deal([{ ...LEAP, inOrder: true, entries: listOf('five six') }], earlier)[0].deal.proverb,
    ).toBe('six');
  });

  test('lets a first letter that makes another word of the list win', () => {
    const part = { game: 'word', rounds: 4, inOrder: true, entries: listOf('cat HAT bat dog') };
    expect(deal([part]).map(({ deal: { word, alsoWins } }) => [word, ...alsoWins].join())).toEqual([
      'cat,h,b',
      'HAT,c,b',
      'bat,c,h',
      'dog',
    ]);
  });

  test('sets a word against few others, however many of the list end as it does', () => {
    const others = Array.from({ length: 2000 }, (_, n) => `${String.fromCodePoint(0x4e00 + n)}at`);
    const list = listOf(`cat ${'bat BAT '.repeat(1000)}hat ${others.join(' ')}`);
    const { skip } = roomGame('word').text.options([list[0]], list, 'together');
    expect([skip.length, ...skip.slice(0, 3)]).toEqual([100, 'bat', 'BAT', 'hat']);
  });

  test('shows a theme where there is no clue, and only a clue leaves one answer', () => {
    const entries = [
      { text: 'cat', theme: 'Things' },
      { text: 'hat', theme: 'Things', clue: 'Worn' },
    ];
    expect(
      deal(['word', 'proverb'].map((game) => ({ game, rounds: 2, inOrder: true, entries }))),
    ).toMatchObject([
      { deal: { clue: 'Things', alsoWins: ['h'] } },
      { deal: { clue: 'Things' } },
      { deal: { clue: 'Worn', alsoWins: [] } },
      { deal: { clue: 'Worn' } },
    ]);
  });

  test('takes 200 rounds', () => {
    expect(deal([{ ...BOX, rounds: 199 }, BOX])).toHaveLength(200);
  });

  test.each([
    [[], 'A room has from 1 to 200 rounds.'],
    [[{ ...BOX, rounds: 200 }, BOX], 'from 1 to 200'],
    [[{ ...BOX, rounds: 0 }, BOX], 'from 1 to 200'],
    [[{ game: 'chess', rounds: 1 }], 'Rooms have no game "chess".'],
    [[{ game: 'word', rounds: 1 }], 'Rounds of "word" need entries.'],
    [[{ ...BOX, options: { tiles: 5 } }], 'Option "tiles"'],
    [[{ ...BOX, options: { foresight: true } }], 'has no foresight'],
    [[{ game: 'simon', rounds: 1 }], 'needs a goal'],
    [[{ ...SIMON, options: { goal: 8, mode: 'add-one' } }], 'one player on each device'],
  ])('refuses %j', (parts, message) => {
    expect(() => deal(parts)).toThrow(message);
  });
});

describe('a code', () => {
  test('is five consonants that read as no word', () => {
    const codes = Array.from({ length: 3000 }, (_, n) => drawRoomCode(`seed ${n}`));
    expect(
      codes.filter((code) => parseRoomCode(code) !== code || /FCK|KKK|SX|SS/.test(code)),
    ).toEqual([]);
    expect([...new Set(codes.join(''))].sort().join('')).toBe('BCDFGHJKMNPQRSTVWXZ');
    expect(new Set(codes).size).toBeGreaterThan(2990);
  });

  test('is read however it is typed', () => {
    expect(parseRoomCode(' bc-d f\tｇ ')).toBe('BCDFG');
    for (const typed of ['', 'BCDF', 'BCDFGH', 'BCDFA', 'BCDF0'])
      expect(parseRoomCode(typed)).toBeUndefined();
  });
});

test.each([
  ['Zoë', null],
  ['<b>Al</b>', null],
  ['👩‍👩‍👧', null],
  ['می\u200cنا', null],
  [` ${'e\u0301'.repeat(24)} `, null],
  ['a'.padEnd(200), null],
  ['a'.padEnd(201), 'name-too-long'],
  ['a'.repeat(25), 'name-too-long'],
  [' \t', 'name-empty'],
  ['\u3164 \u200b\u0301', 'name-empty'],
  ['a\u0007', 'name-not-text'],
  ['a\u202eb', 'name-not-text'],
  ['a\ud800', 'name-not-text'],
  ['\u2800', 'name-empty'],
  ['\ufdfd'.repeat(3), 'name-too-long'],
  ['😀\u200d'.repeat(30), 'name-too-long'],
  ['👩🏽‍❤️‍💋‍👨🏻'.repeat(3), null],
  [`a${'\u0301'.repeat(9)}`, 'name-not-text'],
  ['Isla 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}', null],
  ['a\u{e0067}', 'name-not-text'],
])('the name %j has the problem %s', (name, problem) => {
  expect(nameProblem(name)).toBe(problem);
});
