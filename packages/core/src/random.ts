const WORD_RANGE = 2 ** 32;
const GOLDEN_RATIO = 0x9e3779b9;

/** A one-to-one scramble of 32 bits, in which each input bit moves every output bit. */
function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/**
 * Draw number `n` of a seed: a whole number from 0 to `size - 1`, each equally likely.
 * It depends on nothing else, so no generator is kept and no reload can draw again.
 */
export function draw(seed: string, n: number, size: number): number {
  if (!Number.isInteger(size) || size < 1 || size > WORD_RANGE) {
    throw new RangeError(`The size of a draw must be a whole number from 1 to ${WORD_RANGE}.`);
  }
  // Starting from n means that two seeds which collide on one draw part again on the next.
  let word = mix(n + GOLDEN_RATIO);
  for (let i = 0; i < seed.length; i++) word = mix((word ^ seed.charCodeAt(i)) + GOLDEN_RATIO);
  // Words past the last whole multiple of `size` would favour the low results.
  const limit = WORD_RANGE - (WORD_RANGE % size);
  for (let retry = 1; word >= limit; retry++) word = mix(word + retry);
  return word % size;
}

/** The item that draw `n` of a seed picks from a list, which must not be empty. */
export function pick<Item>(seed: string, n: number, items: readonly Item[]): Item {
  return items[draw(seed, n, items.length)] as Item;
}
