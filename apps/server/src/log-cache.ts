import { Denied, type Denial } from './denied.ts';
import { MEMORY_SHARE, partsFor, type Limits } from './limits.ts';
import type { Place } from './log.ts';
import { reportFailure } from './output.ts';
import { StorageBudget } from './storage-budget.ts';
import type { Store } from './store/store.ts';

const SWEEP_MS = 600_000;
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
  share?: number;
}

/** The logs that this process holds in memory, within a budget for them all and one for each share. */
export class LogCache {
  readonly store: Store;
  readonly limits: Limits;
  readonly storage: StorageBudget;

  /** The least recently used comes first. */
  readonly #slots = new Map<string, Slot>();
  readonly #timer: NodeJS.Timeout;
  /** Bytes by share. Those of all logs are under `undefined`. */
  readonly #loaded = new Map<number | undefined, number>();

  constructor(store: Store, limits: Limits) {
    this.store = store;
    this.limits = limits;
    this.storage = new StorageBudget(store, limits);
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
        holdInMemory: (bytes, isLoading, share) => this.#hold(name, slot, bytes, isLoading, share),
        takeStorage: (bytes, share) => this.storage.take(bytes, share),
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

  /** Denies a new log of this size if it could not be loaded now. */
  checkMemoryFor(bytes: number, share: number): void {
    const shortage = this.#shortage(bytes + OVERHEAD_BYTES, share, 1);
    if (shortage) throw new Denied(shortage);
  }

  /** Resolves once the pending writes are done. */
  async finish(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all(Array.from(this.#slots.values(), ({ log }) => log.settled()));
  }

  #hold(name: string, slot: Slot, bytes: number, isLoading: boolean, share?: number): void {
    // A log may be finishing a task after it was evicted.
    if (this.#slots.get(name) !== slot) return;
    if (share !== slot.share) {
      this.#resize(slot, 0);
      slot.share = share;
    }
    const added = bytes + OVERHEAD_BYTES - slot.bytes;
    if (added > 0 && this.#shortage(added, share, isLoading ? 1 : GROWTH_ROOM))
      throw new Denied('unavailable');
    this.#resize(slot, slot.bytes + added);
  }

  /** Has idle logs make way for more bytes, and says whose budget is still too small, if any is. */
  #shortage(added: number, share: number | undefined, leeway: number): Denial | undefined {
    for (const part of partsFor(share)) {
      const budget = this.limits.loadedBytes * (part === undefined ? 1 : MEMORY_SHARE);
      const needed = (): number => (this.#loaded.get(part) ?? 0) + added;
      if (needed() <= budget) continue;
      for (const [name, slot] of this.#slots) {
        if (slot.users === 0 && (part === undefined || slot.share === part))
          this.#evict(name, slot);
        if (needed() <= budget) break;
      }
      if (needed() <= budget * leeway) continue;
      const what = part === undefined ? 'Memory' : "A visitor's share of memory";
      reportFailure(`${what} is full of what is in use. Give Node more with --max-old-space-size.`);
      return part === undefined ? 'server-full' : 'share-full';
    }
    return undefined;
  }

  #resize(slot: Slot, bytes: number): void {
    for (const part of partsFor(slot.share))
      this.#loaded.set(part, (this.#loaded.get(part) ?? 0) + bytes - slot.bytes);
    slot.bytes = bytes;
  }

  #evict(name: string, slot: Slot): void {
    this.#slots.delete(name);
    this.#resize(slot, 0);
  }

  #sweep(): void {
    // A failure is reported when a log meets it.
    this.store.sweep().catch(() => {});
    for (const [name, slot] of this.#slots) {
      if (slot.users === 0 && performance.now() - slot.usedAt > SWEEP_MS) this.#evict(name, slot);
    }
  }
}
