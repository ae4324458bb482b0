import type { LanguageEntryProblem } from '@parlour/core';
import type { ListEntry } from '../list.ts';

/** What splits a line into cells. `'dash'` is a dash, a colon or "="; `'other'` is the reading's own `mark`; with `'none'`, each line is one entry. */
export const SEPARATORS = [
  'none',
  'tab',
  'equals',
  'bar',
  'comma',
  'semicolon',
  'dash',
  'space',
  'other',
] as const;
export type Separator = (typeof SEPARATORS)[number];

export interface Columns {
  /** The cell of each row that holds the entry, from 0; or `'all'` if every cell is one. */
  readonly entryColumn: number | 'all';
  readonly clueColumn: number | null;
}

/** The choices that turn text into a list. The reader makes each one that the user has not. */
interface Reading extends Columns {
  readonly separator: Separator;
  /** Where the separator `'other'` splits a line. */
  readonly mark: string;
  /** Whether the columns are several tables, side by side, to be read one after another. */
  readonly sideBySide: boolean;
  /** Whether a bracket after a word is its clue. */
  readonly bracketsAreClues: boolean;
  /** Whether HTML tags are taken out. */
  readonly stripsHtml: boolean;
  /** The text of rows that the user has kept, and has left out. */
  readonly kept: readonly string[];
  readonly leftOut: readonly string[];
  /** Parlour wrote the text, so nothing in it is a marker, a bracketed clue or a heading. */
  readonly exact: boolean;
  /** How many rows to skip at the top. */
  readonly headings: number;
  /** Whether headings further down are left out. Only drafts from the first release have it. */
  readonly skipsSubheadings: boolean;
}

export type Chosen = Partial<Reading>;

/** A line with something on it. */
export interface Line {
  /** Counts from 1, blank lines included. */
  readonly line: number;
  readonly text: string;
  /** The text without its number, bullet or markup. */
  readonly body: string;
  readonly isMarked?: boolean;
  readonly afterBlank: boolean;
  /** Whether it is underlined, begins with "# ", or is the label of a run of words. */
  readonly isHeading: boolean;
}

export interface Row extends Line {
  readonly cells: readonly string[];
  /** Whether it was typed as `entry = clue` among the rows of a table, whose columns it ignores. */
  readonly isPair?: boolean;
}

/** An entry that has yet to be checked. */
export interface Candidate {
  readonly line: number;
  readonly text: string;
  readonly clue: string;
  /** Whether its row has more cells than the header, so that it cannot be told from its clue. */
  readonly overflows?: boolean;
}

export interface ReadRow extends Row {
  readonly isKept: boolean;
  readonly candidates: readonly Candidate[];
}

/** A default that is in doubt. The preview asks about it. */
export type Question =
  | { readonly kind: 'row'; readonly row: ReadRow }
  | { readonly kind: 'separator'; readonly answers: readonly Separator[] }
  | { readonly kind: 'columns'; readonly answers: readonly Columns[] }
  | { readonly kind: 'bracketsAreClues' | 'stripsHtml' | 'sideBySide' };

export interface Refusal {
  readonly line: number;
  readonly text: string;
  readonly reason:
    | LanguageEntryProblem
    | 'duplicate'
    | 'garbled'
    | 'spreadsheet-error'
    | 'extra-parts'
    | 'clue-too-long'
    | 'bad-clue';
  /** For a duplicate, the line that was kept. */
  readonly firstLine?: number;
}

export interface ListRead {
  readonly ok: true;
  readonly entries: readonly ListEntry[];
  /** The line of each entry. */
  readonly lines: readonly number[];
  readonly refusals: readonly Refusal[];
  readonly rows: readonly ReadRow[];
  readonly reading: Omit<Reading, 'kept' | 'leftOut' | 'exact' | 'headings' | 'skipsSubheadings'>;
  /** A cell from each column that has text, and is neither the entries' nor the clues'. */
  readonly unused: readonly string[];
  readonly questions: readonly Question[];
  /** A heading that would do as the list's name. */
  readonly title: string | undefined;
  /** The language that the header of the entries' column names. */
  readonly language: string | undefined;
}

export interface ListNotRead {
  readonly ok: false;
  readonly error: 'too-many' | 'too-large' | 'long-line';
}
