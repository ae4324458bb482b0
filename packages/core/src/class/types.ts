import type { SpellWord } from '../spell/types.ts';

/** The games in which a list can be set. */
export type ClassGame = 'spell' | 'word' | 'proverb';

/** A pupil, as the teacher's device and the server both know them. */
export interface ClassPupil {
  readonly id: string;
  readonly name: string;
  /** The number on their card. */
  readonly number: number;
  /** Each group that they have been in, the earliest first, from the day they joined. `''` is none. */
  readonly groups: readonly { readonly group: string; readonly from: string }[];
  /** Rises with each change, so that a stale device cannot undo one. */
  readonly updatedAt: number;
}

/** A list, a way to play it, a due date, and whom it is for. */
export interface Assignment {
  readonly id: string;
  readonly name: string;
  readonly game: ClassGame;
  /** One deal for Spell it, and one for each entry in the puzzles. */
  readonly deals: readonly object[];
  /** As YYYY-MM-DD. */
  readonly due: string;
  /** `''` is the whole class. */
  readonly group: string;
  /** The room in which it is being played as a lesson, and when that was opened. */
  readonly lesson?: { readonly code: string; readonly openedAt: number };
  readonly updatedAt: number;
}

/** One go at an assignment, finished or not. It holds moves and no marks. */
export interface Attempt {
  readonly id: string;
  readonly assignment: string;
  /** Milliseconds since 1970. It orders a pupil's attempts, so make it later than any that is known. */
  readonly startedAt: number;
  /** The pupil's local date at their last move. */
  readonly day: string;
  /** Tricky words that are mixed into a round of Spell it. */
  readonly tricky: readonly SpellWord[];
  /** Whether the round has those alone, and so is no go at the assignment's own list. */
  readonly isTrickyOnly: boolean;
  /** Empty for work that came another way, such as a room, and that the teacher has credited. */
  readonly rounds: readonly { readonly actions: readonly unknown[]; readonly helped: boolean }[];
}

/** How one pupil did with one entry. */
export interface Mark {
  /** `corrected` is a misspelt word that was right when it came round again. */
  readonly status: 'right' | 'corrected' | 'wrong' | 'untried';
  readonly hinted: boolean;
  /** Misspellings, wrong letters or wrong guesses, in order. A pass leaves none. */
  readonly mistakes: readonly string[];
}

/** An entry of a round, with its mark. */
export interface MarkedEntry {
  readonly entry: { readonly text: string; readonly clue?: string };
  readonly mark: Mark;
}

/** What a gradebook needs of an attempt, so that it opens without replaying any. */
export interface Marks {
  /** How many of the list's entries were right the first time, with no hint. */
  readonly score: number;
  /** How many of the list's entries were tried. */
  readonly tried: number;
  readonly total: number;
  /** The entries that were right the first time with no hint, tricky words included. */
  readonly right: readonly string[];
  /** The entries that were missed at first, with what was typed. */
  readonly missed: readonly { readonly text: string; readonly typed: readonly string[] }[];
}

/** An attempt that the server has, with whose it is. */
export interface HandIn {
  readonly pupil: string;
  readonly attempt: Attempt;
  readonly marks: Marks;
}

/** What a class's log holds. A `secret` here is a hash. */
export type ClassEvent =
  | {
      readonly type: 'class';
      readonly name: string;
      readonly isArchived: boolean;
      readonly updatedAt: number;
    }
  | { readonly type: 'pupil'; readonly pupil: ClassPupil; readonly secret: string }
  | { readonly type: 'assignment'; readonly assignment: Assignment }
  | { readonly type: 'remove'; readonly id: string }
  | { readonly type: 'teacher'; readonly secret: string }
  | { readonly type: 'seat'; readonly pupil: string; readonly room: string; readonly seat: number }
  /** Takes back work that the teacher credited to the wrong pupil. */
  | { readonly type: 'withdraw'; readonly pupil: string; readonly attempt: string }
  | ({ readonly type: 'hand-in' } & HandIn);

/** What the teacher sends: any event, with secrets as they are. A pupil sends only an `attempt` or their own `seat`. */
export type ClassCommand = ClassEvent | { readonly type: 'attempt'; readonly attempt: Attempt };

/** Enough for the teacher's device to tell what the server lacks. */
export interface TeacherView {
  /** The `updatedAt` of each pupil and assignment by its id, and of the class under `class`. */
  readonly versions: Readonly<Record<string, number>>;
  /** For each lesson's room by its code, the pupil in each seat that was taken with a card. */
  readonly seats: Readonly<Record<string, Readonly<Record<number, string>>>>;
  /** For each pupil, the assignments that they have finished. */
  readonly finished: Readonly<Record<string, readonly string[]>>;
  /** The work that the teacher has credited, each as pupil/assignment/attempt. */
  readonly credited: readonly string[];
}

/** All that a pupil may get: their own name and work, and nothing of anyone else. */
export interface PupilView {
  /** When the server gave this view, by its own clock. */
  readonly at: number;
  readonly className: string;
  readonly pupil: Pick<ClassPupil, 'id' | 'name'>;
  /** What is to do or lately overdue, and the last few that are finished. */
  readonly assignments: readonly Assignment[];
  /** Their attempts at those assignments. */
  readonly attempts: readonly Attempt[];
  /** The marks of each of those attempts, by its id. */
  readonly marks: Readonly<Record<string, Marks>>;
  /** The codes of the lessons' rooms in which they have a seat. */
  readonly rooms: readonly string[];
  /** The most recently missed first. */
  readonly tricky: readonly (SpellWord & { readonly language: string })[];
}
