import { createHash, randomBytes } from 'node:crypto';
import type { LogPage } from '@parlour/core/log';
import * as v from 'valibot';
import { Denied, isDenied } from '../denied.ts';
import { DAY_MS, MB } from '../limits.ts';
import { Log, parseEntry, TOMBSTONE, type Place, type Rules } from '../log.ts';
import type { AnyKind, Entry, Visitor } from './kind.ts';

/** A page ends once its entries pass this size. */
const PAGE_BYTES = MB;

const Opening = v.object({
  format: v.number(),
  actor: v.string(),
  at: v.number(),
  share: v.optional(v.number()),
});
const Stored = v.object({ actor: v.string(), at: v.number(), id: v.string(), event: v.unknown() });

/** A rewrite changes every entry's generation, so that the last entry alone identifies a log. */
type StoredEntry = Entry<unknown> & { readonly generation: string };

interface Replay {
  readonly opening: v.InferOutput<typeof Opening>;
  readonly generation: string;
  /** Those after the opening, with a gap for each that is damaged. */
  readonly entries: (StoredEntry | undefined)[];
  damaged: number;
  state: unknown;
}

interface Submission {
  readonly actor: string;
  readonly id: string;
  readonly visitor: Visitor;
  readonly command: unknown;
}

/** A request whose fields have been checked, but for its commands. */
export interface Exchange {
  readonly commands: readonly { readonly id: string; readonly command: unknown }[];
  readonly cursor?: string | null;
  readonly query: unknown;
}

/** The server's say in a request. Each may throw a denial. */
export interface Allowance {
  /** Given only if the request asks for the log to be made. */
  create?(this: void, write: (share: number) => Promise<unknown>): Promise<unknown>;
  admit(isAdmitted: boolean): void;
  spend(bytes: number): void;
}

const newGeneration = (): string => randomBytes(6).toString('base64url');

function rulesOf(kind: AnyKind): Rules<Replay, Submission, StoredEntry> {
  function add(replay: Replay, entry: StoredEntry): void {
    replay.state = kind.reduce(replay.state, entry);
    replay.entries.push(entry);
  }

  return {
    changesInPlace: true,
    missing: 'no-log',
    open(first) {
      if (first === TOMBSTONE) throw new Denied('deleted');
      const raw = parseEntry<{ generation: string }>(first);
      const { success, output: opening } = v.safeParse(Opening, raw);
      if (!raw || !success || opening.format !== kind.format) throw new Denied('unreadable');
      const state = kind.start(opening);
      return { opening, generation: raw.generation, entries: [], damaged: 0, state };
    },
    replay(replay, text) {
      const entry = parseEntry<StoredEntry>(text);
      try {
        v.assert(Stored, entry);
        add(replay, entry);
        return { state: replay, entry };
      } catch {
        replay.entries.push(undefined);
        replay.damaged++;
        return { state: replay, entry: undefined };
      }
    },
    accept(replay, { actor, id, visitor, command }, at) {
      const parsed = v.safeParse(kind.Command, command, { abortEarly: true });
      if (!parsed.success) return 'malformed';
      const verdict = kind.judge(replay.state, parsed.output, { ...visitor, at });
      if (verdict === null || 'refusal' in verdict) return verdict && verdict.refusal;
      const entry = { actor, at, id, event: verdict.event, generation: replay.generation };
      add(replay, entry);
      return { state: replay, entry, erases: verdict.erases };
    },
    rewrite({ opening, entries, state }) {
      const whole = entries.filter((entry) => entry !== undefined);
      const generation = newGeneration();
      return [opening, ...(kind.rewrite?.(state, whole) ?? whole)].map((entry) =>
        JSON.stringify({ ...entry, generation }),
      );
    },
  };
}

/** Stands for a log's first `length` entries. It changes if any is lost, or the log is rewritten. */
function markOf({ generation, entries }: Replay, length: number): string {
  const { actor, at, id } = entries[length - 1] ?? {};
  const text = JSON.stringify([generation, length <= entries.length, actor, at, id]);
  return createHash('sha256').update(text).digest('base64url').slice(0, 12);
}

/**
 * A cursor is how far the client has read, and the length and mark that the log had then. So it also
 * vouches for the client's own writes, which it may not have read yet.
 */
function positionOf(replay: Replay, cursor: string): number | undefined {
  const [, read, length, mark] = /^(\d+)\.(\d+)\.(.+)$/.exec(cursor) ?? [];
  const isKnown = Number(read) <= Number(length) && mark === markOf(replay, Number(length));
  return isKnown ? Number(read) : undefined;
}

/** A log of linked devices, a table or a class. */
export class KindLog extends Log<Replay, Submission, StoredEntry> {
  readonly #kind: AnyKind;
  #touchedAt = 0;

  constructor(place: Place, kind: AnyKind) {
    super(place, rulesOf(kind));
    this.#kind = kind;
    this.onChange = () => (this.#touchedAt = Date.now());
  }

  exchange(
    visitor: Visitor,
    { commands, cursor, query }: Exchange,
    allowance: Allowance,
  ): Promise<LogPage<unknown, unknown>> {
    const { limits } = this.#kind;
    return this.enqueue(async () => {
      if (commands.length > (limits.commands ?? Infinity))
        throw new Denied('too-large', `A request can hold ${limits.commands} commands.`);
      await this.#readOrCreate(visitor, allowance);
      const batch = commands.map((command) => ({ ...command, actor: visitor.actor, visitor }));
      const refusals = await this.commit(batch, {
        before: ({ state }) => allowance.admit(this.#kind.admits(state, visitor)),
        growth(added, bytes, length) {
          if (bytes > limits.logBytes || length - 1 > limits.entries) {
            const most = `${limits.logBytes} bytes and ${limits.entries} entries`;
            throw new Denied('log-full', `This log can hold ${most}.`);
          }
          allowance.spend(added);
        },
      });
      await this.#keepAlive();
      return { refusals, ...this.#page(visitor, cursor, query) };
    });
  }

  delete(visitor: Visitor, allowance: Allowance): Promise<void> {
    return this.enqueue(async () => {
      do {
        await this.read();
        const { state } = this.state;
        allowance.admit(this.#kind.admits(state, visitor));
        if (!this.#kind.mayDelete(state, visitor)) throw new Denied('not-allowed');
      } while (!(await this.replace([TOMBSTONE])));
    });
  }

  async #readOrCreate(visitor: Visitor, { create }: Allowance): Promise<void> {
    const { actor, at } = visitor;
    try {
      await this.read();
    } catch (error) {
      if (!create || !isDenied(error, 'no-log')) throw error;
      const { store, name, lifetimeMs } = this.place;
      const opening = { format: this.#kind.format, actor, at, generation: newGeneration() };
      await create((share) =>
        store.append(name, 0, [JSON.stringify({ ...opening, share })], at + lifetimeMs),
      );
      await this.read();
    }
    if (create && this.state.opening.actor !== actor) throw new Denied('taken');
  }

  /** Reading counts as use. That is noted seldom, and a full disk does not stop a log being read. */
  async #keepAlive(): Promise<void> {
    if (Date.now() - this.#touchedAt < Math.min(DAY_MS, this.place.lifetimeMs / 10)) return;
    await this.touch().then(
      () => (this.#touchedAt = Date.now()),
      () => {},
    );
  }

  #page(
    visitor: Visitor,
    cursor: Exchange['cursor'],
    query: unknown,
  ): Omit<LogPage<unknown, unknown>, 'refusals'> {
    const { state: replay } = this;
    const { state, entries, damaged } = replay;
    const from = cursor ? positionOf(replay, cursor) : 0;
    const shown: unknown[] = [];
    let read = this.#kind.show ? (from ?? 0) : entries.length;
    for (let bytes = 0; read < entries.length && bytes < PAGE_BYTES; read++) {
      const entry = entries[read];
      const item = entry && this.#kind.show?.(state, entry, visitor);
      if (item === undefined) continue;
      shown.push(item);
      bytes += JSON.stringify(item).length;
    }
    return {
      view: this.#kind.view?.(state, visitor, query) ?? null,
      entries: shown,
      cursor: `${read}.${entries.length}.${markOf(replay, entries.length)}`,
      more: read < entries.length,
      restarted: from === undefined,
      damaged,
      bytes: this.bytes,
      maxBytes: this.#kind.limits.logBytes,
    };
  }
}
