import { Denied } from './denied.ts';
import { partsFor, type Limits } from './limits.ts';
import { reportFailure } from './output.ts';
import type { Store, Usage } from './store/store.ts';

/** A count of the store's contents is relied on for this long, and then until this much is added. */
const COUNT_MS = 2000;
const COUNT_BYTES = 50_000;

interface Count {
  readonly bytes: number;
  readonly at: number;
  added: number;
}

/** What the store may hold: in all, and in each share, so that no visitor can fill it. */
export class StorageBudget {
  readonly #store: Store;
  readonly #limits: Limits;
  /** By share. The whole store's is under `undefined`. */
  readonly #counts = new Map<number | undefined, Count>();
  readonly #opening = { rooms: 0, logs: 0 };

  constructor(store: Store, limits: Limits) {
    this.#store = store;
    this.#limits = limits;
  }

  /** Runs `create` if there is space for one more room or log. */
  async withSpaceFor<Made>(
    what: 'rooms' | 'logs',
    share: number,
    create: () => Promise<Made>,
  ): Promise<Made> {
    // Those that are being made are not in the store's count yet.
    const ahead = this.#opening[what]++;
    const fits = async (part?: number): Promise<boolean> => {
      const [usage, most] = [await this.#store.usage(part), this.#mostFor(part)];
      return usage[what] + ahead < most[what] && usage.bytes < most.bytes;
    };
    try {
      for (const part of [undefined, share]) {
        if (await fits(part)) continue;
        await this.#store.sweep();
        if (!(await fits(part))) throw full(part);
      }
      return await create();
    } finally {
      this.#opening[what]--;
    }
  }

  /** Counts bytes that are about to be written, or else denies them. */
  async take(bytes: number, share?: number): Promise<void> {
    const counts: Count[] = [];
    for (const part of partsFor(share).reverse()) {
      const fits = (count: Count): boolean =>
        count.bytes + count.added + bytes <= this.#mostFor(part).bytes;
      let count = this.#counts.get(part);
      const isOld = !count || performance.now() - count.at > COUNT_MS;
      if (!count || (isOld && (count.added + bytes > COUNT_BYTES || !fits(count)))) {
        count = { bytes: (await this.#store.usage(part)).bytes, at: performance.now(), added: 0 };
        this.#counts.set(part, count);
      }
      if (!fits(count)) throw full(part);
      counts.push(count);
    }
    for (const count of counts) count.added += bytes;
  }

  #mostFor(part: number | undefined): Usage {
    const { rooms, logs, storageBytes: bytes, share, openings } = this.#limits;
    if (part === undefined) return { rooms, logs, bytes };
    // However few rooms a server keeps, a school can have as many as it may open at once.
    return {
      rooms: Math.max(rooms * share, openings.burst),
      logs: logs * share,
      bytes: bytes * share,
    };
  }
}

function full(part: number | undefined): Denied {
  if (part === undefined) {
    reportFailure('The store is at its limit, so new things are refused.');
    return new Denied('server-full');
  }
  reportFailure('A visitor has used up their share. It grows with --max-storage and --max-rooms.');
  return new Denied('share-full');
}
