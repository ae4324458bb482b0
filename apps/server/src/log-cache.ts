import { Denied } from './denied.ts';
import type { Limits } from './limits.ts';
import type { Place } from './log.ts';
import { reportFailure } from './output.ts';
import type { Store, Usage } from './store/store.ts';

const SWEEP_MS = 600_000;
/** How long a count of the store's contents is relied on. */
const USAGE_MS = 2000;
/** What even an empty log counts for, against the memory budget. */
const OVERHEAD_BYTES = 1000;
/** Logs that are in use may grow this far past the budget, so that a game under way can finish. */
const GROWTH_ROOM = 1.25;

interface Cached {
  readonly isLoaded: boolean;
  settled(): Promise<unknown>;
}

interface Slot {
  readonly log: Cached;
  users: number;
  bytes: number;
  usedAt: number;
}

/** The logs that this process holds in memory, and the budgets of memory and storage that they share. */
export class LogCache {
  readonly store: Store;
  readonly limits: Limits;

  /** The least recently used comes first. */
  readonly #slots = new Map<string, Slot>();
  readonly #timer: NodeJS.Timeout;
  readonly #opening = { rooms: 0, logs: 0 };
  #loadedBytes = 0;
  #stored = { bytes: 0, countedAt: -Infinity };

  constructor(store: Store, limits: Limits) {
    this.store = store;
    this.limits = limits;
    this.#timer = setInterval(() => this.#sweep(), SWEEP_MS);
    this.#sweep();
  }

  /** The log of this name, made if need be. It stays in memory at least until it is released. */
  take<Kept extends Cached>(name: string, lifetimeMs: number, make: (place: Place) => Kept): Kept {
    const slot: Slot = this.#slots.get(name) ?? {
      log: make({
        store: this.store,
        name,
        lifetimeMs,
        holdInMemory: (bytes, isLoading) => this.#hold(name, slot, bytes, isLoading),
        takeStorage: (bytes) => this.#takeStorage(bytes),
      }),
      users: 0,
      bytes: 0,
      usedAt: 0,
    };
    slot.users++;
    this.#slots.delete(name);
    this.#slots.set(name, slot);
    return slot.log as Kept;
  }

  release(name: string, isWorthKeeping = true): void {
    const slot = this.#slots.get(name) as Slot;
    slot.usedAt = performance.now();
    if (--slot.users === 0 && !(isWorthKeeping && slot.log.isLoaded)) this.#evict(name, slot);
  }

  /** Runs `create` if the server has space for one more room or log. */
  async withSpaceFor<Made>(what: 'rooms' | 'logs', create: () => Promise<Made>): Promise<Made> {
    // Those that are being made are not in the store's count yet.
    const ahead = this.#opening[what]++;
    const fits = (usage: Usage): boolean =>
      usage[what] + ahead < this.limits[what] && usage.bytes < this.limits.storageBytes;
    try {
      if (!fits(await this.store.usage())) {
        await this.store.sweep();
        if (!fits(await this.store.usage())) throw full();
      }
      return await create();
    } finally {
      this.#opening[what]--;
    }
  }

  /** Whether a log of this size could be loaded now. */
  canLoad(bytes: number): boolean {
    return this.#makeRoom(bytes + OVERHEAD_BYTES, this.limits.loadedBytes);
  }

  /** Resolves once the pending writes are done. */
  async finish(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all(Array.from(this.#slots.values(), ({ log }) => log.settled()));
  }

  #hold(name: string, slot: Slot, bytes: number, isLoading: boolean): void {
    // A log may be finishing a task after it was evicted.
    if (this.#slots.get(name) !== slot) return;
    const added = bytes + OVERHEAD_BYTES - slot.bytes;
    const budget = this.limits.loadedBytes * (isLoading ? 1 : GROWTH_ROOM);
    if (added > 0 && !this.#makeRoom(added, budget)) throw new Denied('unavailable');
    slot.bytes += added;
    this.#loadedBytes += added;
  }

  #makeRoom(added: number, budget: number): boolean {
    for (const [name, slot] of this.#slots) {
      if (this.#loadedBytes + added <= this.limits.loadedBytes) break;
      if (slot.users === 0) this.#evict(name, slot);
    }
    if (this.#loadedBytes + added <= budget) return true;
    reportFailure('Memory is full of what is in use. Give Node more with --max-old-space-size.');
    return false;
  }

  #evict(name: string, slot: Slot): void {
    this.#slots.delete(name);
    this.#loadedBytes -= slot.bytes;
  }

  async #takeStorage(bytes: number): Promise<void> {
    if (performance.now() - this.#stored.countedAt > USAGE_MS) {
      this.#stored = { bytes: (await this.store.usage()).bytes, countedAt: performance.now() };
    }
    if (this.#stored.bytes + bytes > this.limits.storageBytes) throw full();
    this.#stored.bytes += bytes;
  }

  #sweep(): void {
    // A failure is reported when a log meets it.
    this.store.sweep().catch(() => {});
    for (const [name, slot] of this.#slots) {
      if (slot.users === 0 && performance.now() - slot.usedAt > SWEEP_MS) this.#evict(name, slot);
    }
  }
}

function full(): Denied {
  reportFailure('The store is at its limit, so new things are refused.');
  return new Denied('server-full');
}
