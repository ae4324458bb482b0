import { isIntegerIn } from './parse.ts';

const WORD_RANGE = 2 ** 32;
const GOLDEN_RATIO = 0x9e3779b9 | 0;

/** A one-to-one scramble of 32 bits, in which each input bit moves every output bit. */
function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** A number would otherwise pass for the empty seed, and every number would draw alike. */
export function checkSeed(seed: unknown): void {
  if (typeof seed !== 'string') throw new TypeError('The seed must be a string.');
}

/**
 * Draw number `n` of a seed: a whole number from 0 to `size - 1`, each equally likely.
 * It depends on nothing else, so no generator is kept and no reload can draw again.
 */
export function draw(seed: string, n: number, size: number): number {
  checkSeed(seed);
  if (!isIntegerIn(size, 1, WORD_RANGE)) {
    throw new RangeError(`The size of a draw must be a whole number from 1 to ${WORD_RANGE}.`);
  }
  // Starting from n means that two seeds which collide on one draw part again on the next.
  let word = mix(n + GOLDEN_RATIO);
  for (let i = 0; i < seed.length; i++) word = mix((word ^ seed.charCodeAt(i)) + GOLDEN_RATIO);
  // Words past the last whole multiple of `size` would favour the low results.
  const limit = Math.floor(WORD_RANGE / size) * size;
  for (let retry = 1; word >>> 0 >= limit; retry++) word = mix(word + retry);
  return (word >>> 0) % size;
}

/** The item that draw `n` of a seed picks from a list, which must not be empty. */
export function pick<Item>(seed: string, n: number, items: readonly Item[]): Item {
  if (items.length === 0) throw new RangeError('There is nothing to pick from an empty list.');
  return items[draw(seed, n, items.length)] as Item;
}

const MAX_SEED_LENGTH = 200;

/** A seed as a deal keeps it. A very long one is condensed, so that every deal has a bound. */
export function keepSeed(seed: string): string {
  checkSeed(seed);
  if (seed.length <= MAX_SEED_LENGTH) return seed;
  return [0, 1, 2, 3].map((n) => draw(seed, n, 2 ** 32)).join('-');
}

/** Whether untrusted JSON is a seed that a deal could hold. */
export function isKeptSeed(raw: unknown): raw is string {
  return typeof raw === 'string' && raw.length <= MAX_SEED_LENGTH;
}
