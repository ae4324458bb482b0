import { beforeEach, expect, it } from 'vitest';
import { createMemoryHost } from './memory.ts';
import { pickUnplayed } from './packs.ts';

const PACK = ['a', 'b', 'c', 'd', 'e'];

let host;
const picks = (count, pack) =>
  Array.from({ length: count }, (_, n) => pickUnplayed(host, 'test', `seed ${n}`, pack));

beforeEach(() => void (host = createMemoryHost({})));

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
