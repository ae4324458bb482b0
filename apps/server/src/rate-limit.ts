import { Denied, type Denial } from './denied.ts';

/** `burst` at once, and then `perSecond` a second. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export class TokenBucket {
  readonly #rate: Rate;
  #left: number;
  #countedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  get left(): number {
    const now = performance.now();
    const earned = ((now - this.#countedAt) / 1000) * this.#rate.perSecond;
    this.#countedAt = now;
    this.#left = Math.min(this.#rate.burst, this.#left + earned);
    return this.#left;
  }

  /** Uses an amount, if there is that much. */
  take(amount = 1): boolean {
    if (this.left < amount) return false;
    this.charge(amount);
    return true;
  }

  /** Uses an amount, even if that leaves a debt. */
  charge(amount: number): void {
    this.#left = this.left - amount;
  }
}

const MAX_ADDRESSES = 50_000;

/** A token bucket for each address. */
export class RateLimiter {
  readonly #rate: Rate;
  readonly #byAddress = new Map<string, TokenBucket>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  isSpent(address: string): boolean {
    return (this.#byAddress.get(address)?.left ?? 1) < 1;
  }

  take(address: string, amount = 1): boolean {
    return this.#bucketOf(address).take(amount);
  }

  charge(address: string, amount: number): void {
    this.#bucketOf(address).charge(amount);
  }

  /** Takes an amount, or else throws a denial that says how long to wait. */
  spend(address: string, reason: Denial, amount = 1): void {
    const bucket = this.#bucketOf(address);
    if (bucket.take(amount)) return;
    const seconds = Math.ceil((amount - bucket.left) / this.#rate.perSecond);
    throw new Denied(reason, reason, 1000 * seconds);
  }

  /** Counts a wrong try at a secret. With none left even the right one is denied, or guessing could go on. */
  countTry(address: string, isRight: boolean): void {
    if (!isRight || this.isSpent(address)) this.spend(address, 'too-many-tries');
  }

  #bucketOf(address: string): TokenBucket {
    const bucket = this.#byAddress.get(address) ?? new TokenBucket(this.#rate);
    // A map keeps the order of insertion, so its first address is the one seen longest ago.
    this.#byAddress.delete(address);
    this.#byAddress.set(address, bucket);
    if (this.#byAddress.size > MAX_ADDRESSES) {
      this.#byAddress.delete(this.#byAddress.keys().next().value as string);
    }
    return bucket;
  }
}
