import type { EntryProblem } from '@parlour/core';
import type { ListEntry } from '../list.ts';

/** What parts a line. `'dash'` is a dash, a colon or a mix of marks; with `'none'`, each line is one entry. */
export const SEPARATORS = [
  'none',
  'tab',
  'equals',
  'bar',
  'comma',
  'semicolon',
  'dash',
  'space',
] as const;
export type Separator = (typeof SEPARATORS)[number];

/** Entries and clues are looked for in this many columns. */
export const MAX_COLUMNS = 30;

/** The choices that turn text into a list. The reader makes each one that the user has not. */
export interface Reading {
  readonly separator: Separator;
  /** How many rows at the top are a title or a header. */
  readonly headings: number;
  /** Whether headings among the entries, such as "Week 2", are left out. */
  readonly skipsSubheadings: boolean;
  /** The part of each row that holds the entry, from 0; or `'all'` if every part is one. */
  readonly entryColumn: number | 'all';
  readonly clueColumn: number | null;
  /** Whether a bracket after a word is its clue. Unless told, not if `clueColumn` is a chosen column. */
  readonly bracketsAreClues?: boolean;
}

/** A line with something on it, or the few lines of a row that has a line break in quotes. */
export interface Row {
  /** Counts from 1, blank lines included. */
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
  /** Whether it was numbered or bulleted. */
  readonly marked: boolean;
}

export type RefusalReason =
  | EntryProblem
  | 'duplicate'
  | 'garbled'
  | 'spreadsheet-error'
  | 'extra-parts'
  | 'clue-too-long'
  | 'bad-clue';

export interface Refusal {
  readonly line: number;
  readonly text: string;
  readonly reason: RefusalReason;
  /** For a duplicate, the line that was kept. */
  readonly firstLine?: number;
}

export interface ListRead {
  readonly ok: true;
  readonly entries: readonly ListEntry[];
  /** The line of each entry. */
  readonly lines: readonly number[];
  readonly refusals: readonly Refusal[];
  readonly reading: Required<Reading>;
  /** How many words end in a bracket that is, or could be, read as a clue. */
  readonly brackets: number;
  /** Two unlabelled columns that may both be words, or may have the clues of proverbs first. */
  readonly doubtfulColumns: readonly [number, number] | undefined;
  /** The first rows, headings included, for showing what the choices would mean. */
  readonly opening: readonly Row[];
  /** The headings among the entries that were left out. */
  readonly subheadings: readonly string[];
  /** A heading that would do as the list's name. */
  readonly title: string | undefined;
}

export interface ListNotRead {
  readonly ok: false;
  readonly error: 'too-many' | 'too-large' | 'long-line';
}
