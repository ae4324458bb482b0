import { clueProblem, proverbProblem, wordProblem, type LanguageEntryProblem } from '@parlour/core';
import { parseLanguage } from '@parlour/core/language';
import * as v from 'valibot';

/** The games that can be played with a player's own text. */
export const LIST_GAMES = ['word', 'proverb'] as const;
export type ListGame = (typeof LIST_GAMES)[number];

/** The games in which a list can be shared. Spell it takes a list of words. */
export const SHARED_GAMES = ['spell', ...LIST_GAMES] as const;
export type SharedGame = (typeof SHARED_GAMES)[number];

export const LIST_FORMAT = 2;
export const MAX_ENTRIES = 5000;
export const MAX_NAME = 60;
export const MAX_FILE_BYTES = 2 * 1024 * 1024;
/** What an .xlsx file may unpack to. */
export const MAX_WORKBOOK_BYTES = 20 * 1024 * 1024;

export interface ListEntry {
  readonly text: string;
  readonly clue?: string;
}

/** A player's own list, as it is stored and backed up. */
export interface List {
  /** A list of format 1 has no language, and is dealt without one. */
  readonly format: 1 | typeof LIST_FORMAT;
  readonly id: string;
  readonly name: string;
  readonly game: ListGame;
  /** A BCP 47 tag. */
  readonly language?: string;
  readonly entries: readonly ListEntry[];
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
}

/** For each game, why a text cannot be one of its puzzles. */
export const PROBLEM_OF: Record<
  List['game'],
  (text: string, language?: string) => LanguageEntryProblem | null
> = {
  word: wordProblem,
  proverb: proverbProblem,
};

export const languageSchema: v.GenericSchema<string | undefined, string | undefined> = v.optional(
  v.pipe(
    v.string(),
    v.check((tag) => parseLanguage(tag) !== undefined),
  ),
);

const entrySchema = v.object({
  text: v.string(),
  clue: v.optional(
    v.pipe(
      v.string(),
      v.check((clue) => clueProblem(clue) === null),
    ),
  ),
});

/** A stored or backed-up list. Every entry of one that passes can be dealt and won. */
export const listSchema: v.GenericSchema<unknown, List> = v.pipe(
  v.object({
    format: v.picklist([1, LIST_FORMAT]),
    id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)),
    name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME)),
    game: v.picklist(LIST_GAMES),
    language: languageSchema,
    // The length comes first, so that an overlong list is refused without being read.
    entries: v.pipe(
      v.custom<unknown[]>((raw) => Array.isArray(raw) && raw.length <= MAX_ENTRIES),
      v.array(entrySchema),
      v.nonEmpty(),
    ),
    updatedAt: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  }),
  v.check(({ game, language, entries }) =>
    entries.every(({ text }) => PROBLEM_OF[game](text, language) === null),
  ),
);
