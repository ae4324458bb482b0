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

  /** Uses one, if there is one. */
  take(): boolean {
    if (this.left < 1) return false;
    this.#left--;
    return true;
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

  take(address: string): boolean {
    const bucket = this.#byAddress.get(address) ?? new TokenBucket(this.#rate);
    // A map keeps the order of insertion, so its first address is the one seen longest ago.
    this.#byAddress.delete(address);
    this.#byAddress.set(address, bucket);
    if (this.#byAddress.size > MAX_ADDRESSES) {
      this.#byAddress.delete(this.#byAddress.keys().next().value as string);
    }
    return bucket.take();
  }
}
