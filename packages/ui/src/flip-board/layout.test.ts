import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAfterKey } from './arrow-keys.ts';
import { findWords, layOut } from './layout.ts';

function lay(top: string, bottom: string, width: number, runsOn = false) {
  const text = top.padEnd(50) + bottom.padEnd(50);
  const words = findWords(
    Array.from(text, (char) => char !== ' '),
    runsOn,
  );
  const layout = layOut(words, width, 240);
  const lines: string[] = [];
  for (const [index, { line, goesOn }] of layout.places) {
    lines[line] = (lines[line] ?? '') + text[index] + (goesOn ? '>' : '');
  }
  return { ...layout, words, lines };
}

test('there are two rows of fifty from 24 px a cell', () => {
  expect(lay('Look before', 'you leap.', 1200).lines.map((line) => line.length)).toEqual([50, 50]);
  expect(lay('Look before', 'you leap.', 1199).lines).toEqual(['Look before', 'you leap.']);
});

test('words flow across the break between the rows when that makes the cells larger', () => {
  const { lines, flow } = lay('Many hands make it', 'so very light', 374);
  expect(lines).toEqual(['Many hands', 'make it so', 'very light']);
  expect(flow).toEqual({ width: 34, height: 47, lines: 3 });
});

test('only a word wider than the board is cut, and it is marked', () => {
  expect(lay('Procrastination', 'is a thief', 360).lines[0]).toBe('Procrastination');
  expect(lay('Procrastination', 'is a thief', 312).lines).toEqual([
    'Procrastinati>',
    'on is a thief',
  ]);
});

test('short words keep off the edge of a small board', () => {
  const crowded = lay('abcdef ghijkl '.repeat(3), 'abcdef ghijkl '.repeat(3), 312);
  expect(Math.max(...crowded.lines.map((line) => line.length))).toBeLessThanOrEqual(12);
});

test('a word cut by the end of the first row is marked there, and joined when cells flow', () => {
  const top = `a ${'b'.repeat(48)}`;
  expect(lay(top, '   cc', 1280, true).lines[0]).toBe(`${top}>`);
  expect(lay(top, '   cc', 1280, true).words.map((word) => word.length)).toEqual([1, 50]);
  expect(lay(top, 'cc', 1280).words.map((word) => word.length)).toEqual([1, 48, 2]);
});

test('up and down go to the nearest cell on the line that is seen', () => {
  const { words, places, lines } = lay('abcdef gh', 'ijklmn', 200);
  expect(lines).toEqual(['abcdef', 'gh', 'ijklmn']);
  const after = (key: string, from: number) => cellAfterKey(key, from, words.flat(), places);
  expect([after('ArrowDown', 5), after('ArrowDown', 8), after('ArrowUp', 0)]).toEqual([8, 53, 0]);
  expect(after('a', 0)).toBeUndefined();
});

test('any text fits any width, with cells of 24 px or more and every word that fits kept whole', () => {
  const row = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1 }).map((lengths) =>
    lengths
      .map((length) => 'x'.repeat(length))
      .join(' ')
      .slice(0, 50),
  );
  fc.assert(
    fc.property(row, row, fc.integer({ min: 150, max: 1199 }), (top, bottom, width) => {
      const { words, places, flow } = lay(top, bottom, width);
      const size = flow?.width ?? 0;
      expect(size).toBeGreaterThanOrEqual(24);
      expect(Math.max(...[...places.values()].map(({ x }) => -2 * x * size))).toBeLessThanOrEqual(
        width,
      );
      expect(words.flat().every((index) => places.has(index))).toBe(true);
      for (const word of words.filter(({ length }) => length * 24 <= width)) {
        expect(new Set(word.map((index) => places.get(index)?.line)).size).toBe(1);
      }
    }),
    { seed: 1 },
  );
});

const wordsIn = (text) =>
  findWords(
    Array.from(text, (char) => char !== ' '),
    false,
  );

test('a board that fills a television gives a proverb of forty letters capitals of 80 px', () => {
  const words = wordsIn("People who live in glass houses don't throw stones");
  // A capital is 0.7 of the text size, which is 0.86 of a filling board's cell.
  expect(layOut(words, 1920, 1080, { fill: true }).flow.width * 0.86 * 0.7).toBeGreaterThan(80);
});

test('cells grow with the root text size, but break no word for it', () => {
  const cell = (text, width, rem) => layOut(wordsIn(text), width, 100, { rem }).flow?.width;
  expect(
    [16, 24, 32].map((rem) => cell('Look before you leap now or never at all', 400, rem)),
  ).toEqual([24, 36, 48]);
  expect(cell('Procrastination', 400, 32)).toBe(26);
  expect(cell('Go', 1300, 16)).toBeUndefined();
  expect(cell('Go', 1300, 20)).toBeGreaterThan(30);
});
