import type { IncomingMessage } from 'node:http';
import { addressOf, isFromOwnSite, isSecret, networkOf } from './client-identity.ts';
import { Denied } from './denied.ts';
import { holdIn, Holdings, type Hold } from './holdings.ts';
import type { Options } from './options.ts';
import { RateLimiter } from './rate-limit.ts';

type GateOptions = Pick<Options, 'limits' | 'publicUrl' | 'trustProxy' | 'hostKey'>;

/** Who may change things. Rooms and other logs share one, so that guesses at the key count together. */
export class Gate {
  readonly #options: GateOptions;
  readonly #wrongKeys: RateLimiter;
  readonly #passing = new Holdings();

  constructor(options: GateOptions) {
    this.#options = options;
    this.#wrongKeys = new RateLimiter(options.limits.wrongKeys);
  }

  /** The sender of a request that may change something. */
  senderOf(request: IncomingMessage): string {
    if (!isFromOwnSite(request, this.#options.publicUrl)) throw new Denied('other-site');
    return this.networkOf(request);
  }

  holdFor(request: IncomingMessage): Hold {
    return holdIn(this.#passing, this.networkOf(request), this.#options.limits.passingBytes);
  }

  checkHostKey(given: string | undefined, address: string): void {
    const { hostKey } = this.#options;
    if (!hostKey) return;
    const isRight = isSecret(given ?? '', hostKey);
    if (given) this.#wrongKeys.countTry(address, isRight);
    if (!isRight) throw new Denied('host-key');
  }

  /** What the sender's allowances are counted by. */
  networkOf(request: IncomingMessage): string {
    return networkOf(addressOf(request, this.#options.trustProxy));
  }
}
