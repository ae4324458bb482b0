import type { ListEntry, SharedGame } from '../lists/list.ts';

export type ReportGame = SharedGame;

export const REPORT_FORMAT = 1;

/** One round that a pupil played, finished or not. */
export interface PupilResult {
  /** A save of the report's game. It is checked when it is replayed. */
  readonly save: unknown;
  /** Whether a hint was taken. Spell it has its hints in the save. */
  readonly helped: boolean;
}

export interface Pupil {
  /** From a result link. Two pupils may have one name. */
  readonly id?: string;
  readonly name: string;
  /** In the order played. A later result for an entry replaces an earlier one. */
  readonly results: readonly PupilResult[];
}

/** What a class did with a list. It holds no scores: they are found by replaying the saves. */
export interface ClassResults {
  /** The list's name. */
  readonly name: string;
  readonly game: ReportGame;
  readonly language?: string;
  /** The columns, in order. An entry that is only in a save is added after them. */
  readonly entries: readonly ListEntry[];
  readonly pupils: readonly Pupil[];
}

/** A class's results as they are stored and backed up. */
export interface Report extends ClassResults {
  readonly format: typeof REPORT_FORMAT;
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
}
