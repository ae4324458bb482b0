import { draw, pick } from '../src/random.ts';

const JUNK = [
  ...[undefined, null, true, -1, 0, 1, 2, 13, 0.5, 1e308, NaN],
  ...['', ' ', '1', 'ß', '𐐀', '\0', '\ud800', 'constructor', 'won', 'x'.repeat(3000)],
  ...[`İ${'\u0305'.repeat(15)}`, [], [[]], [null], [1, 1], Array(3), {}],
  { toString: 1, valueOf: 1 },
  { length: 1e9 },
  JSON.parse('{"__proto__":{"format":1,"type":"roll"}}'),
];

function slotsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

/** JSON text, parsed, with up to three values replaced, by junk or by other parts of it. */
export function withJunk(text, seed) {
  const value = JSON.parse(text);
  for (let n = draw(seed, 1, 3); n >= 0; n--) {
    const [step, slots] = [`${seed}/${n}`, slotsOf(value)];
    const [[parent, key], [otherParent, otherKey]] = [pick(step, 0, slots), pick(step, 1, slots)];
    parent[key] = structuredClone(draw(step, 2, 3) ? pick(step, 3, JUNK) : otherParent[otherKey]);
  }
  return value;
}
