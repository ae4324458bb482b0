import type { DailyError, DailyGameId, Medal } from '../daily/index.ts';
import type { NameProblem } from '../room/index.ts';

/** What one table can hold. */
export const tableLimits = {
  members: 100,
  /** Days for which a round's moves are kept after its own. Its medal is kept for good. */
  roundDays: 7,
  /** Characters in a save that is kept. A longer round counts, but cannot be looked through. */
  roundLength: 16_000,
  /** People who have gone, and are remembered so that their devices can be told. */
  departures: 1000,
} as const;

/** Someone who sits at a table. */
export interface TableMember {
  /** Never used again at this table. */
  readonly id: number;
  /** Stands for the member's token, which is never stored. */
  readonly actor: string;
  readonly name: string;
}

/** Why a token no longer has a seat. */
export type TableDeparture = 'left' | 'removed' | 'replaced';

/** A table apart from its results. */
export interface TableHead {
  /** Empty until it is given one. */
  readonly title: string;
  /** The secret in the link to join. */
  readonly invitation: string;
  /** The Monday of its first week. */
  readonly since: string;
  /** The id of the member who manages it. */
  readonly owner: number;
  /** In the order of joining. */
  readonly members: readonly TableMember[];
  readonly nextId: number;
  readonly departures: readonly { readonly actor: string; readonly why: TableDeparture }[];
}

/** One member's results of a week: a character for each game of each day, from Monday's proverb. */
export type WeekMarks = string;

/** A day's saves as JSON text, each under its member's id and its game's, with a space between. */
export type DayRounds = Readonly<Record<string, string>>;

/** A table's state, as readonly JSON. */
export interface Table {
  /** The actor who made the log, and who alone may start the table in it. */
  readonly creator: string;
  /** `null` until it has been started. */
  readonly head: TableHead | null;
  /** By each week's Monday, and then by member. */
  readonly weeks: Readonly<Record<string, Readonly<Record<number, WeekMarks>>>>;
  readonly rounds: Readonly<Record<string, DayRounds>>;
}

/** Whoever is asking, and when. */
export interface TableVisitor {
  readonly actor: string;
  /** Milliseconds since 1970, by the server's clock. */
  readonly at: number;
  /** The invitation that they hold. */
  readonly secret?: string;
}

/** What a table holds of a finished daily. */
export interface TableResult {
  readonly medal: Medal | null;
  /** Noted only where it limited a medal. */
  readonly helped: boolean;
  /** False for a round from the archive, which earns nothing but opens the others' rounds. */
  readonly counts: boolean;
}

/** What can be asked of a table. */
export type TableCommand =
  | {
      readonly type: 'start';
      readonly name: string;
      readonly title: string;
      readonly invitation: string;
      readonly since: string;
    }
  | { readonly type: 'join'; readonly name: string }
  | {
      readonly type: 'result';
      readonly day: string;
      readonly game: DailyGameId;
      /** The local date on which the round was dealt. */
      readonly startedOn: string;
      readonly helped: boolean;
      readonly save: unknown;
    }
  | { readonly type: 'rename'; readonly member: number; readonly name: string }
  | { readonly type: 'retitle'; readonly title: string }
  | { readonly type: 'change-link'; readonly invitation: string }
  | { readonly type: 'remove' | 'hand-over'; readonly member: number }
  | { readonly type: 'leave' }
  | { readonly type: 'replace-token'; readonly actor: string };

/** Why a command was refused. */
export type TableRefusal =
  | NameProblem
  | DailyError
  | 'name-taken'
  | 'full'
  | 'not-allowed'
  | 'no-such-member'
  | 'last-member'
  | 'too-early'
  | 'before-table';

/** What is stored. `week` and `day` are what `compactTable` makes of many results. */
export type TableEvent =
  | { readonly type: 'head'; readonly head: TableHead }
  | {
      readonly type: 'changed';
      readonly changes: Partial<Pick<TableHead, 'title' | 'invitation' | 'owner'>>;
    }
  /** A member who has joined, or whose name or token is new. */
  | { readonly type: 'member'; readonly member: TableMember }
  | { readonly type: 'gone'; readonly member: number; readonly why: 'left' | 'removed' }
  | {
      readonly type: 'result';
      readonly member: number;
      readonly day: string;
      readonly game: DailyGameId;
      readonly result: TableResult;
      readonly round?: string;
    }
  | { readonly type: 'week'; readonly week: string; readonly marks: Table['weeks'][string] }
  | { readonly type: 'day'; readonly day: string; readonly rounds: DayRounds };

/**
 * A refusal, an event to store, or `null` for a command that has been carried out before. With
 * `erases`, the log should now be replaced by `compactTable`'s.
 */
export type TableVerdict =
  | { readonly refusal: TableRefusal }
  | { readonly event: TableEvent; readonly erases?: true }
  | null;
