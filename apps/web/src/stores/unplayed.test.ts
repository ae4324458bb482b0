import { beforeEach, expect, it } from 'vitest';
import { createUnplayedPicker } from './unplayed.ts';

const PACK = ['a', 'b', 'c', 'd', 'e'];

/** Each pick comes from a new picker, as after a reload. */
const picks = (count, pack) =>
  Array.from({ length: count }, (_, n) => createUnplayedPicker('test')(`seed ${n}`, pack));

beforeEach(() => localStorage.clear());

it('uses a pack up before anything returns, and never picks the same twice running', () => {
  const drawn = picks(200, PACK);
  for (let start = 0; start < drawn.length; start += PACK.length) {
    expect(new Set(drawn.slice(start, start + PACK.length))).toEqual(new Set(PACK));
  }
  expect(drawn.filter((entry, n) => entry === drawn[n - 1])).toEqual([]);
});

it('keeps its place in one pack while another is played through', () => {
  const first = picks(3, PACK);
  picks(7, ['x', 'y']);
  expect(new Set([...first, ...picks(2, PACK)])).toEqual(new Set(PACK));
});

it('repeats the only entry of a pack of one', () => {
  expect(picks(3, ['a'])).toEqual(['a', 'a', 'a']);
});
