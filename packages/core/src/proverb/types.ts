import type { Direction } from '../alphabet.ts';
import type { Entry } from '../entries.ts';
import type { GameTypes, Status } from '../game.ts';

/** Options of the proverb puzzle's `deal`. */
export interface ProverbOptions {
  /** The list to draw from, each at most 100 characters. The default is `standardProverbs`. */
  readonly proverbs?: readonly Entry[];
  /** Shown with any entry that has no clue of its own; at most 200 characters. */
  readonly clue?: string | null;
  /** A BCP 47 tag, which says how a guess may be spelt. */
  readonly language?: string;
  /** Refuses, at no cost, a guess that cannot fit the board. The default is `false`. */
  readonly mustFit?: boolean;
}

/** One round of the proverb puzzle, before any move. */
export interface ProverbDeal {
  readonly proverb: string;
  readonly clue: string | null;
  readonly language?: string;
  readonly mustFit?: true;
}

/** A round in play. It holds the answer: show players the view. */
export interface ProverbState {
  readonly deal: ProverbDeal;
  readonly status: Status;
  readonly flipped: readonly number[];
  readonly guesses: readonly string[];
}

/** A move: flip the cell at `index` (0 to 99), guess the text (at most 2,000 long), or give up. */
export type ProverbAction =
  | { readonly type: 'flip'; readonly index: number }
  | { readonly type: 'guess'; readonly text: string }
  | { readonly type: 'give-up' };

/** Why a move was refused. The first three answer a flip, the rest a guess. */
export type ProverbReason =
  | 'empty-cell'
  | 'already-shown'
  | 'no-flips-left'
  | 'no-letters'
  | 'too-long'
  | 'already-tried'
  | 'does-not-fit';

/** One cell of the board. */
export type ProverbCell =
  | { readonly kind: 'empty' }
  | { readonly kind: 'hidden' }
  | { readonly kind: 'shown'; readonly char: string };

/** All that a player of the proverb puzzle may see. */
export interface ProverbView {
  readonly status: Status;
  /** The deal's language, or `null` if it has none. */
  readonly language: string | null;
  /** The way in which each row of `cells` is read. */
  readonly direction: Direction;
  /** Whether a guess that cannot fit the board is refused. */
  readonly mustFit: boolean;
  /** Two rows of fifty, row by row. */
  readonly cells: readonly ProverbCell[];
  /** Whether the first row ends in the middle of a word, which goes on in the second. */
  readonly runsOn: boolean;
  /** The cells that the player flipped, in that order. */
  readonly flipped: readonly number[];
  readonly flipsLeft: number;
  /** The guesses made so far, as typed. */
  readonly guesses: readonly string[];
  readonly guessesLeft: number;
  readonly gaveUp: boolean;
  /** One for each flip left; `null` unless won. */
  readonly stars: number | null;
  /** The stars that a right guess before any flip earns. */
  readonly starsPossible: number;
  readonly clue: string | null;
  /** `null` while playing. */
  readonly answer: string | null;
}

/** The proverb puzzle's types, for code that works on any game. */
export interface ProverbTypes extends GameTypes {
  readonly options: ProverbOptions;
  readonly deal: ProverbDeal;
  readonly state: ProverbState;
  readonly action: ProverbAction;
  readonly view: ProverbView;
  readonly reason: ProverbReason;
}
