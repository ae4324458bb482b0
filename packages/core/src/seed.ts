import { checkSeed, draw } from './random.ts';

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
