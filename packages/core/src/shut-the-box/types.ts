import type { GameTypes, Status } from '../game.ts';

/** The house rules of a box, with every default filled in. */
export interface ShutTheBoxRules {
  /** How many cards there are, numbered from 1. */
  readonly tiles: 9 | 10 | 12;
  /**
   * When one die is rolled: always at an open total of 6 or less (`'low-total'`), by choice once
   * every card above 6 is shut (`'high-shut'`), or `'never'`.
   */
  readonly oneDie: 'low-total' | 'high-shut' | 'never';
  /**
   * What the open cards score: their sum (`'golf'`), their count (`'missionary'`), or their
   * numbers read as one number (`'digital'`: 1, 2 and 5 score 125). Lower is better.
   */
  readonly scoring: 'golf' | 'missionary' | 'digital';
}

/** Options of a deal. The defaults are 9 cards, `'low-total'` and `'golf'`. */
export interface ShutTheBoxOptions extends Partial<ShutTheBoxRules> {
  /** Shows every roll in advance, deals only rolls that can win, and lets turns be taken back. */
  readonly foresight?: boolean;
}

/** One game: its rules, and the seed that fixes every roll. */
export interface ShutTheBoxDeal extends ShutTheBoxRules {
  readonly seed: string;
  readonly foresight?: true;
  /**
   * A puzzle's rolls, of three dice each, which take the place of the seed's. They add up to the
   * cards, and come only with `foresight` and `oneDie: 'never'`.
   */
  readonly rolls?: readonly (readonly number[])[];
}

/** A roll, and the cards shut for it. */
export interface ShutTheBoxTurn {
  readonly dice: readonly number[];
  readonly tiles: readonly number[];
}

/** What the game waits for: a roll, cards that match the roll, or nothing more. */
export type ShutTheBoxPhase = 'roll' | 'shut' | 'over';

/** A game in progress. It holds the dice to come, so show players the view. */
export interface ShutTheBoxState {
  readonly deal: ShutTheBoxDeal;
  readonly phase: ShutTheBoxPhase;
  /** The open cards as bits: card 1 is the lowest. */
  readonly open: number;
  readonly dice: readonly number[];
  readonly rolls: number;
  /** With `foresight`, the turns played and not taken back. */
  readonly turns?: readonly ShutTheBoxTurn[];
  readonly undos?: number;
}

/**
 * Roll, or shut cards in any order. `dice` defaults to 2, which rolls one die where that is forced
 * and three in a deal with `rolls`; 1 is refused where more must be rolled.
 */
export type ShutTheBoxAction =
  | { readonly type: 'roll'; readonly dice?: 1 | 2 }
  | { readonly type: 'shut'; readonly tiles: readonly number[] };

/** An action; or, with `foresight`, `undo`, which goes back to the latest choice of cards. */
export type ShutTheBoxMove = ShutTheBoxAction | { readonly type: 'undo' };

/** All that a player may see. Its lists of cards are frozen, since views share them. */
export interface ShutTheBoxView extends ShutTheBoxRules {
  readonly status: Status;
  readonly phase: ShutTheBoxPhase;
  /** The cards still open, ascending. */
  readonly open: readonly number[];
  /** The latest roll, or `[]` before the first. */
  readonly dice: readonly number[];
  /** The sum of `dice`. */
  readonly total: number;
  /** How many rolls have been made. */
  readonly rolls: number;
  /** The values of `dice` that a roll at these open cards may ask for: `[1]`, `[2]` or `[1, 2]`. */
  readonly diceAllowed: readonly (1 | 2)[];
  /** Every set of cards that answers the roll, each ascending; `[]` outside `'shut'`. */
  readonly choices: readonly (readonly number[])[];
  /** What the open cards score, were the game to end now. */
  readonly score: number;
  /** Whether the rolls are shown in advance. Without it, the fields below are empty, 0 or false. */
  readonly foresight: boolean;
  /**
   * The dice of each roll not yet made, the next first. Under `'high-shut'` each is a pair, and a
   * player who chooses one die gets its first.
   */
  readonly upcoming: readonly (readonly number[])[];
  /** The turns played and not taken back. While there is one, `undo` takes back the last. */
  readonly turns: readonly ShutTheBoxTurn[];
  /** How many turns have been taken back. */
  readonly undos: number;
  /** Whether no cards can answer the next roll. The player may `undo`, or `roll` and lose. */
  readonly stuck: boolean;
}

/** Why a well-formed action was refused. */
export type ShutTheBoxReason =
  | 'already-rolled'
  | 'dice-not-allowed'
  | 'not-rolled'
  | 'no-tiles'
  | 'tile-not-open'
  | 'wrong-sum'
  | 'nothing-to-undo';

/** The types that Shut the Box gives to the contract. */
export interface ShutTheBoxTypes extends GameTypes {
  readonly options: ShutTheBoxOptions;
  readonly deal: ShutTheBoxDeal;
  readonly state: ShutTheBoxState;
  readonly action: ShutTheBoxMove;
  readonly view: ShutTheBoxView;
  readonly reason: ShutTheBoxReason;
}
