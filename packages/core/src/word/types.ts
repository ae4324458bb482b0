import type { Direction } from '../alphabet.ts';
import type { Entry } from '../entries.ts';
import type { GameTypes, Status } from '../game.ts';

/** One guess at the first letter; or every letter hidden, and four (relaxed: eight) misses lose. */
export type WordMode = 'first-letter' | 'classic' | 'relaxed';

/** Options of the word puzzle's `deal`. */
export interface WordOptions {
  /**
   * Words or phrases to draw from, each at most 100 characters. The default is `starterWords`.
   * An entry with a clue of its own has one answer: no other first letter wins it.
   */
  readonly words?: readonly Entry[];
  /**
   * Entries not to draw, such as those already played. Unlike entries taken out of `words`, they
   * still count as words that a first letter can make.
   */
  readonly skip?: readonly string[];
  /** The default is `'first-letter'`. */
  readonly mode?: WordMode;
  /** Shown with any entry that has no clue of its own, as a theme is; at most 200 characters. */
  readonly clue?: string | null;
  /** A BCP 47 tag, which says what letters have keys. Without one, the keys are a to z. */
  readonly language?: string;
  /** How many wrong guesses lose, from 1 to 20, in place of the mode's. `'first-letter'` ignores it. */
  readonly misses?: number;
  /** The default, 2, deals the first form of an entry such as `grey/gray`. 1 deals it as written. */
  readonly marking?: 1 | 2;
}

/** One round of the word puzzle, before any move. */
export interface WordDeal {
  readonly word: string;
  /** The list's entry, where `word` is only its first form. */
  readonly entry?: string;
  readonly mode: WordMode;
  /** In `'first-letter'`, the other first letters that make a word of the list. */
  readonly alsoWins: readonly string[];
  readonly clue: string | null;
  readonly language?: string;
  readonly misses?: number;
}

/** A round in play. It holds the answer: show players the view. */
export interface WordState {
  readonly deal: WordDeal;
  readonly status: Status;
  readonly tried: readonly string[];
}

/** The only move: try a letter, in either case. One with no key counts as its plain letter. */
export interface WordAction {
  readonly type: 'guess';
  readonly letter: string;
}

/** Why a guess was refused. */
export type WordReason = 'not-a-letter' | 'already-tried';

/** All that a player of the word puzzle may see. */
export interface WordView {
  readonly status: Status;
  readonly mode: WordMode;
  /** The word's characters, spaces included; `null` where hidden. */
  readonly letters: readonly (string | null)[];
  /** The deal's language, or `null` if it has none. */
  readonly language: string | null;
  /** The way in which `letters` are read. */
  readonly direction: Direction;
  /** The letters that may be tried, in lower case: whole alphabets, the same all round. */
  readonly keys: readonly string[];
  /** The keys tried, in that order. */
  readonly tried: readonly string[];
  /** Those of `tried` that were right. */
  readonly right: readonly string[];
  readonly guessesLeft: number;
  /** The guesses that the round began with. */
  readonly guessesAllowed: number;
  /** After a loss, the places in `letters` that were never found. */
  readonly missed: readonly number[];
  readonly clue: string | null;
  /** The word dealt; `null` while playing. */
  readonly answer: string | null;
  /** The winning word: the answer, or the list's other word that a first letter made. Else `null`. */
  readonly made: string | null;
}

/** The word puzzle's types, for code that works on any game. */
export interface WordTypes extends GameTypes {
  readonly options: WordOptions;
  readonly deal: WordDeal;
  readonly state: WordState;
  readonly action: WordAction;
  readonly view: WordView;
  readonly reason: WordReason;
}
