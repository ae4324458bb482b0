import type { Direction } from '../alphabet.ts';
import type { Entry } from '../entries.ts';
import type { GameTypes, Status } from '../game.ts';

/** How a pupil is given a word: spoken; shown and then covered; or by its clue alone. */
export type SpellPrompt = 'hear' | 'look' | 'clue';

/** Options of the spelling game's `deal`. */
export interface SpellOptions {
  /** Up to 5,000 words or phrases, each at most 100 characters. The default is five tricky ones. */
  readonly words?: readonly Entry[];
  /** A BCP 47 tag. The default is `'en'`. */
  readonly language?: string;
  /** The default is `'hear'`. In `'clue'`, a word that has none is prompted by `'look'`. */
  readonly prompt?: SpellPrompt;
  /** Whether accents count. The default is `true`. */
  readonly accents?: boolean;
  /** Whether capitals count. The default is `false`. */
  readonly capitals?: boolean;
  /** How often a word may be tried. The default is 3; with 1, no word comes round again. */
  readonly tries?: 1 | 2 | 3;
  /**
   * What counts as spelt right. The default, 2, takes either form of `grey/gray` or `friend(s)`, and
   * asks for no vowel points or stress marks. 1 keeps the stricter marking of older lists.
   */
  readonly marking?: 1 | 2;
  /** Draws up to this many of the words, in an order by the seed. The default is all, as listed. */
  readonly count?: number;
}

/** A word of a round. */
export interface SpellWord {
  readonly text: string;
  readonly clue: string | null;
}

/** One round of spelling, before any move. */
export interface SpellDeal extends Required<Omit<SpellOptions, 'words' | 'count' | 'marking'>> {
  readonly words: readonly SpellWord[];
  /** Without it, the marking is 1. */
  readonly marking?: 2;
}

/** A round in play. It holds every word: show pupils the view. */
export interface SpellState {
  readonly deal: SpellDeal;
  /** The places in `deal.words` that are still to be spelt, the present one first. */
  readonly queue: readonly number[];
  /** What was typed for each word. */
  readonly typed: readonly (readonly string[])[];
  readonly hinted: readonly number[];
  /** The place of the word last tried. */
  readonly last: number | null;
}

/** Spell the present word; pass, which is a miss with nothing typed; or take a hint. */
export type SpellAction =
  { readonly type: 'answer'; readonly text: string } | { readonly type: 'pass' | 'hint' };

/** Why a move was refused. The first two answer an `answer`. */
export type SpellReason = 'no-letters' | 'too-long' | 'already-hinted';

/** One column of a try set against its word. */
export interface SpellLetter {
  readonly kind: 'same' | 'wrong' | 'missing' | 'extra';
  /** `null` where a letter is missing. */
  readonly typed: string | null;
  /** `null` where the letter typed is extra. */
  readonly wanted: string | null;
}

/** The latest try. */
export interface SpellTry {
  /** Of an entry with several forms, the one nearest to the try. */
  readonly word: string;
  /** Empty after a pass. */
  readonly typed: string;
  readonly right: boolean;
  /** The try set against the word, with the fewest differences. Empty if the try was right. */
  readonly letters: readonly SpellLetter[];
  /** Whether the word will come round again. */
  readonly again: boolean;
}

/** How one word has gone. */
export interface SpellResult {
  /** Its place in the deal's `words`. */
  readonly index: number;
  readonly word: string;
  /** Every try in order, with `''` for a pass. */
  readonly typed: readonly string[];
  /** Whether the last try was right. */
  readonly right: boolean;
  readonly hinted: boolean;
}

/** All that a pupil may get. It never holds a word that has not yet come up. */
export interface SpellView {
  readonly status: Status;
  readonly language: string;
  /** The direction of the present word, or at the end of the last one. */
  readonly direction: Direction;
  readonly accents: boolean;
  readonly capitals: boolean;
  /** How to give the present word. */
  readonly prompt: SpellPrompt;
  /** The word to speak or to show briefly; `null` in `'clue'` and at the end. */
  readonly word: string | null;
  /** In `'hear'`, the clue if it is a sentence that uses the word: to speak, and not to show. */
  readonly sentence: string | null;
  /** Its clue, with `___` in place of the word itself. */
  readonly clue: string | null;
  /** After a hint: the word's first letter, spaces and punctuation, and `null` for the rest. */
  readonly hint: readonly (string | null)[] | null;
  /** Whether any word of the round has had a hint. */
  readonly helped: boolean;
  /** The tries left at the present word, counting this one; 0 at the end. */
  readonly triesLeft: number;
  /** The tries made so far at all words. It changes whenever a word is to be given. */
  readonly turn: number;
  /** How many words the round has. */
  readonly total: number;
  readonly last: SpellTry | null;
  /** The words that are done with, in the deal's order. */
  readonly results: readonly SpellResult[];
  /** How many words were right at the first try, with no hint. */
  readonly score: number;
}

/** The spelling game's types, for code that works on any game. */
export interface SpellTypes extends GameTypes {
  readonly options: SpellOptions;
  readonly deal: SpellDeal;
  readonly state: SpellState;
  readonly action: SpellAction;
  readonly view: SpellView;
  readonly reason: SpellReason;
}
