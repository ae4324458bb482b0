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
