// What each address holds at this moment: connections, and bytes that are on their way in or out.
import { Denied } from './denied.ts';
import { MEMORY_SHARE } from './limits.ts';

/** An amount for each address, and their sum. An address that holds nothing is forgotten. */
export class Holdings {
  total = 0;
  readonly #byAddress = new Map<string, number>();

  of(address: string): number {
    return this.#byAddress.get(address) ?? 0;
  }

  add(address: string, amount: number): void {
    const held = this.of(address) + amount;
    this.total += amount;
    if (held > 0) this.#byAddress.set(address, held);
    else this.#byAddress.delete(address);
  }
}

/** The memory that one request and its answer take. */
export interface Hold {
  /** Denies bytes that the sender's share, or the server, has no room for. */
  add(bytes: number): void;
  release(): void;
}

export function holdIn(holdings: Holdings, address: string, budget: number): Hold {
  let held = 0;
  return {
    add(bytes) {
      if (holdings.of(address) + bytes > budget * MEMORY_SHARE) throw new Denied('too-fast');
      if (holdings.total + bytes > budget) throw new Denied('unavailable');
      holdings.add(address, bytes);
      held += bytes;
    },
    release: () => holdings.add(address, -held),
  };
}
