import type { GenericSchema } from 'valibot';

/** Whoever sent a request. `actor` stands for their token. */
export interface Visitor {
  readonly actor: string;
  readonly at: number;
  readonly claim?: string;
  readonly secret?: string;
}

/** An accepted command, as it is stored. */
export interface Entry<Event> {
  readonly actor: string;
  readonly at: number;
  readonly id: string;
  readonly event: Event;
}

/** A refusal, an event to store, or `null` if there is nothing to do. */
type Verdict<Event> =
  { readonly refusal: string } | { readonly event: Event; readonly erases?: boolean } | null;

/** One use of the general log: what may be added to it, and who sees what. */
export interface LogKind<State, Command, Event, Query = undefined> {
  /** The version of its events. A log of another version is left alone. */
  readonly format: number;
  /** The ids that its logs may have. */
  readonly id: RegExp;
  readonly limits: {
    readonly requestBytes: number;
    /** In one request, for a kind whose commands are costly to judge. */
    readonly commands?: number;
    readonly logBytes: number;
    readonly entries: number;
  };
  readonly Command: GenericSchema<unknown, Command>;
  readonly Query?: GenericSchema<unknown, Query>;
  /** The state of a new log, given its creator. */
  start(opening: { readonly actor: string; readonly at: number }): State;
  /** Whether the visitor may ask at all. Each no counts as a wrong try. */
  admits(state: State, visitor: Visitor): boolean;
  mayDelete(state: State, visitor: Visitor): boolean;
  /** It must not change the state. Costly checks go here, since a replay does not repeat them. */
  judge(state: State, command: Command, visitor: Visitor): Verdict<Event>;
  /** The same entries must always give the same state. It may change the state in place. */
  reduce(state: State, entry: Entry<Event>): State;
  view?(state: State, visitor: Visitor, query: Query): unknown;
  /** What a visitor sees of an entry, or `undefined` for nothing. */
  show?(state: State, entry: Entry<Event>, visitor: Visitor): unknown;
  /**
   * The entries to keep, after a verdict that `erases`. The ids of those that it drops are forgotten,
   * so `judge` must make their resends harmless.
   */
  rewrite?(state: State, entries: Entry<Event>[]): Entry<Event>[];
}

export type AnyKind = LogKind<unknown, unknown, unknown, unknown>;
