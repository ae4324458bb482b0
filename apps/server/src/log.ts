import { setImmediate as nextTurn } from 'node:timers/promises';
import { Denied, type Denial } from './denied.ts';
import type { Store } from './store/store.ts';

/** Entries read from the store at a time. */
const PAGE = 500;
/** Long work stops this often, so that other logs are served in between. */
const SLICE_MS = 8;

/** All that is left of a deleted log. It keeps a device that was away from making it again. */
export const TOMBSTONE = '{"deleted":true}';

/** What every entry after a log's first says of itself. */
export interface Stamp {
  readonly actor: string | null;
  readonly id: string;
  readonly at: number;
}

/** A state, and the entry that led to it. */
export interface Step<State, Entry> {
  readonly state: State;
  readonly entry: Entry;
  /** Whether the log must be rewritten, to be rid of something. */
  readonly erases?: boolean;
}

/** What makes a log a room, a table or anything else. */
export interface Rules<State, Submission, Entry> {
  /** Whether a step may change the state that it is given. If so, a failed write rebuilds it. */
  readonly changesInPlace: boolean;
  /** What a client is told if the store has no such log. */
  readonly missing: Denial;
  /** The state of a log that has only its first entry. */
  open(first: string): State;
  /** Takes a stored entry. It gives no entry for one that is passed over. */
  replay(state: State, text: string): Step<State, Entry | undefined>;
  /** Takes something new: gives a refusal, `null` if there is nothing to do, or the step. */
  accept(state: State, submission: Submission, at: number): string | null | Step<State, Entry>;
  /** The whole log to keep, after a step that erases. */
  rewrite?(state: State): string[];
}

/** Where a log is kept, and what it must ask before it grows. Either request may be denied. */
export interface Place {
  readonly store: Store;
  readonly name: string;
  readonly lifetimeMs: number;
  holdInMemory(bytes: number, isLoading: boolean, share?: number): void;
  takeStorage(bytes: number, share?: number): Promise<void>;
}

/** Checks that a commit makes each time that it judges. They throw to deny it all. */
interface Guards<State> {
  before?(state: State): void;
  growth?(added: number, bytes: number, length: number): void;
}

/** The part of a log that has been replayed. */
interface Replayed<State> {
  state: State;
  length: number;
  bytes: number;
  last: string;
  lastAt: number;
  readonly accepted: CommandIds;
  readonly share?: number;
}

/** The ids of commands. Each sender chooses their own, so they are kept by sender. */
class CommandIds {
  readonly #byActor = new Map<Stamp['actor'], Set<string>>();

  has({ actor, id }: Omit<Stamp, 'at'>): boolean {
    return this.#byActor.get(actor)?.has(id) ?? false;
  }

  add({ actor, id }: Omit<Stamp, 'at'>): void {
    const ids = this.#byActor.get(actor);
    if (ids) ids.add(id);
    else this.#byActor.set(actor, new Set([id]));
  }
}

export const bytesOf = (texts: readonly string[]): number =>
  texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);

/** An entry's JSON, or `undefined` if it is damaged. */
export function parseEntry<Parsed>(text: string): Parsed | undefined {
  try {
    return (JSON.parse(text) as Parsed | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The share that a log's first entry names: that of whoever made it. */
export const shareIn = (first = ''): number | undefined =>
  parseEntry<{ share?: number }>(first)?.share;

/**
 * A stored list of entries, and the state that they replay to. Processes agree through the store
 * alone: one that loses the race to append reads what won, and judges again. `read` and `commit` must
 * be called inside `enqueue`, which runs one task at a time.
 */
export class Log<State, Submission extends Omit<Stamp, 'at'>, Entry extends Stamp> {
  /** Called after each change, with the entries that made it and whether this process wrote them. */
  onChange: (before: State, entries: readonly Entry[], isOwn: boolean) => void = () => {};
  /** Called when the store turns out to have lost or replaced entries, before they are read again. */
  onRestart: () => void = () => {};

  protected readonly place: Place;
  readonly #rules: Rules<State, Submission, Entry>;
  #known: Replayed<State> | undefined;
  /** Whether the state may differ from what the store replays to. */
  #isStale = true;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(place: Place, rules: Rules<State, Submission, Entry>) {
    this.place = place;
    this.#rules = rules;
  }

  /** Only for a log that has been read. */
  get state(): State {
    return (this.#known as Replayed<State>).state;
  }

  get bytes(): number {
    return this.#known?.bytes ?? 0;
  }

  /** The time of the last entry after the first, or 0. */
  protected get lastAt(): number {
    return this.#known?.lastAt ?? 0;
  }

  /** How long the log lasts after a write. */
  protected get lifetimeMs(): number {
    return this.place.lifetimeMs;
  }

  /** Whether its state is that of the log as last read. */
  get isLoaded(): boolean {
    return !this.#isStale;
  }

  /** Resolves once the queued work is done. */
  settled(): Promise<unknown> {
    return this.#queue;
  }

  protected enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Catches up with the store, and says whether anything changed. It rejects if there is no log. */
  protected async read(): Promise<boolean> {
    if (this.#known && !this.#isStale) {
      const known = this.#known;
      const { length } = known;
      if (await this.#readOn(known, true)) return known.length > length;
      this.#isStale = true;
    }
    const [first] = await this.place.store.read(this.place.name, 0, 1);
    if (first === undefined) throw new Denied(this.#rules.missing);
    if (this.#known) this.onRestart();
    const bytes = bytesOf([first]);
    const share = shareIn(first);
    this.place.holdInMemory(bytes, true, share);
    const state = this.#rules.open(first);
    const accepted = new CommandIds();
    const fresh = { state, length: 1, bytes, last: first, lastAt: 0, accepted, share };
    if (!(await this.#readOn(fresh, false))) throw new Denied('unavailable');
    this.#known = fresh;
    this.#isStale = false;
    return true;
  }

  /** Gives `null` for each submission that is now in the log, else its refusal. */
  protected async commit(
    batch: readonly Submission[],
    guards: Guards<State> = {},
  ): Promise<(string | null)[]> {
    if (this.#isStale) await this.read();
    for (;;) {
      const known = this.#known as Replayed<State>;
      guards.before?.(known.state);
      const { steps, refusals } = await this.#judge(known, batch);
      const isWritten = steps.length > 0 && (await this.#write(known, steps, guards));
      if (isWritten) return refusals;
      const hasChanged = await this.read();
      // A refusal stands only if this process had seen the whole log.
      if (!hasChanged && steps.length === 0) return refusals;
      if (!hasChanged) throw new Denied('unavailable');
    }
  }

  /** Starts the log's lifetime again, with no new entry. */
  protected async touch(): Promise<void> {
    await this.#store('append', []);
  }

  /** Puts other entries in place of the whole log, unless it has changed since it was read. */
  protected async replace(texts: readonly string[]): Promise<boolean> {
    this.#isStale = true;
    return this.#store('replace', texts);
  }

  #store(how: 'append' | 'replace', texts: readonly string[]): Promise<boolean> {
    const { store, name } = this.place;
    const { length, last } = this.#known as Replayed<State>;
    return store[how](name, length, texts, Date.now() + this.lifetimeMs, last);
  }

  async #judge(
    known: Replayed<State>,
    batch: readonly Submission[],
  ): Promise<{ steps: Step<State, Entry>[]; refusals: (string | null)[] }> {
    // Another machine's clock may be ahead, and a log's time must not run backwards.
    const at = Math.max(Date.now(), known.lastAt);
    const steps: Step<State, Entry>[] = [];
    const refusals: (string | null)[] = [];
    const taken = new CommandIds();
    let sliceEnd = newSlice();
    this.#isStale = this.#rules.changesInPlace;
    for (const submission of batch) {
      if (performance.now() > sliceEnd) sliceEnd = await nextTurn().then(newSlice);
      const isResent = known.accepted.has(submission) || taken.has(submission);
      const state = steps.at(-1)?.state ?? known.state;
      const verdict = isResent ? null : this.#rules.accept(state, submission, at);
      refusals.push(typeof verdict === 'string' ? verdict : null);
      if (verdict === null || typeof verdict === 'string') continue;
      steps.push(verdict);
      taken.add(submission);
    }
    this.#isStale &&= steps.length > 0;
    return { steps, refusals };
  }

  async #write(
    known: Replayed<State>,
    steps: readonly Step<State, Entry>[],
    guards: Guards<State>,
  ): Promise<boolean> {
    const { state } = steps.at(-1) as Step<State, Entry>;
    const entries = steps.map(({ entry }) => entry);
    const whole = steps.some(({ erases }) => erases) ? this.#rules.rewrite?.(state) : undefined;
    const texts = whole ?? entries.map((entry) => JSON.stringify(entry));
    const bytes = bytesOf(texts) + (whole ? 0 : known.bytes);
    // What shrinks a log is allowed however full it and the server are.
    if (bytes > known.bytes) {
      guards.growth?.(bytes - known.bytes, bytes, texts.length + (whole ? 0 : known.length));
      this.place.holdInMemory(bytes, false, known.share);
      await this.place.takeStorage(bytes - known.bytes, known.share);
    }
    if (whole) return (await this.replace(whole)) && this.read();
    if (!(await this.#store('append', texts))) return false;
    this.#isStale = false;
    const before = known.state;
    advance(known, state, entries, texts);
    this.onChange(before, entries, true);
    return true;
  }

  /** Replays what follows the known part. False if the store no longer has that part. */
  async #readOn(known: Replayed<State>, isShown: boolean): Promise<boolean> {
    const { store, name } = this.place;
    let sliceEnd = newSlice();
    for (;;) {
      const [last, ...page] = await store.read(name, known.length - 1, PAGE + 1);
      if (last !== known.last) return false;
      if (page.length > 0)
        this.place.holdInMemory(known.bytes + bytesOf(page), !isShown, known.share);
      for (let from = 0; from < page.length;) {
        if (performance.now() > sliceEnd) sliceEnd = await nextTurn().then(newSlice);
        const before = known.state;
        const entries: Entry[] = [];
        let [state, to] = [before, from];
        do {
          const step = this.#rules.replay(state, page[to++] as string);
          state = step.state;
          if (step.entry) entries.push(step.entry);
        } while (to < page.length && performance.now() <= sliceEnd);
        advance(known, state, entries, page.slice(from, to));
        if (isShown) this.onChange(before, entries, false);
        from = to;
      }
      if (page.length < PAGE) return true;
    }
  }
}

const newSlice = (): number => performance.now() + SLICE_MS;

function advance<State>(
  known: Replayed<State>,
  state: State,
  entries: readonly Stamp[],
  texts: readonly string[],
): void {
  known.state = state;
  known.length += texts.length;
  known.bytes += bytesOf(texts);
  known.last = texts.at(-1) as string;
  for (const entry of entries) {
    known.accepted.add(entry);
    known.lastAt = entry.at;
  }
}
