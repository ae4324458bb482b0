import { describe, expect, it } from 'vitest';
import { draw, pick } from './random.ts';

const draws = (seed, size, count = 4) =>
  Array.from({ length: count }, (_, n) => draw(seed, n, size));

describe('a draw', () => {
  // Saves and links rest on these. If one fails, undo the change.
  it.each([
    ['', 2 ** 32, [1684164658, 1580013426, 140556409]],
    ['parlour', 2 ** 32, [2959452078, 1747367480, 1794018710]],
    ['🎲𐐀', 1000, [970, 8, 756, 473]],
    ['parlour', 1, [0, 0]],
    [
      'parlour',
      2 ** 31 + 1,
      [
        1248337112, 1747367480, 1794018710, 1963739978, 77482504, 1941360487, 1789579151, 314997481,
        1541450441, 276987778, 1941204844, 574641362,
      ],
    ],
  ])('is frozen for the seed %j and the size %i', (seed, size, expected) => {
    expect(draws(seed, size, expected.length)).toEqual(expected);
  });

  it('does not favour low results when the size does not divide 2³²', () => {
    const low = draws('fair', 3 * 2 ** 30, 3000).filter((result) => result < 2 ** 30);
    expect(low.length / 3000).toBeCloseTo(1 / 3, 1);
  });

  it.each([0, -1, 1.5, 2 ** 32 + 1, NaN, '6'])('refuses the size %s', (size) => {
    expect(() => draw('seed', 0, size)).toThrow(
      new RangeError('The size of a draw must be a whole number from 1 to 4294967296.'),
    );
  });

  it('refuses a seed that is not a string', () => {
    expect(() => draw(42, 0, 6)).toThrow(new TypeError('The seed must be a string.'));
  });
});

describe('a pick', () => {
  it('is the item at the place drawn', () => {
    const items = ['a', 'b', 'c', 'd', 'e'];
    expect([0, 1, 2, 3].map((n) => items.indexOf(pick('seed', n, items)))).toEqual(
      draws('seed', 5),
    );
  });

  it('refuses an empty list', () => {
    expect(() => pick('seed', 0, [])).toThrow('There is nothing to pick from an empty list.');
  });
});
