import type { GameTypes, Status } from '../../game.ts';
import type {
  ShutTheBoxAction,
  ShutTheBoxReason,
  ShutTheBoxRules,
  ShutTheBoxState,
  ShutTheBoxView,
} from '../types.ts';

/** One seat at a match. */
export interface ShutTheBoxPlayer {
  /** From 1 to 20 characters, and different from the other names. */
  readonly name: string;
  /** Whether a program plays this seat. It sends actions like anyone else: see the coach's `advise`. */
  readonly computer: boolean;
}

/** Options of a match: those of a box, and who plays for how long. */
export interface ShutTheBoxMatchOptions extends Partial<ShutTheBoxRules> {
  /** Two to four seats in playing order. The default is "Player 1" and "Player 2". */
  readonly players?: readonly { readonly name: string; readonly computer?: boolean }[];
  /** How many boxes each player plays. The default is 1. */
  readonly rounds?: 1 | 3 | 5;
}

/** One match: its rules, its seats, and the seed that fixes every roll. */
export interface ShutTheBoxMatchDeal extends ShutTheBoxRules {
  readonly seed: string;
  readonly players: readonly ShutTheBoxPlayer[];
  readonly rounds: 1 | 3 | 5;
}

/** A match in progress. It holds the dice to come, so show players the view. */
export interface ShutTheBoxMatchState {
  readonly deal: ShutTheBoxMatchDeal;
  /** The scores of the boxes before the present one, in playing order. */
  readonly earlier: readonly number[];
  readonly box: ShutTheBoxState;
}

/** A move in the present box, or `pass` to hand on a finished one. */
export type ShutTheBoxMatchAction = ShutTheBoxAction | { readonly type: 'pass' };

/** A player and their line on the score sheet. */
export interface ShutTheBoxStanding extends ShutTheBoxPlayer {
  /** A score for each box that they have finished. */
  readonly scores: readonly number[];
  readonly total: number;
}

/** All that the players may see. */
export interface ShutTheBoxMatchView {
  /** A finished match is `'lost'` if only computers have the lowest total, else `'won'`. */
  readonly status: Status;
  readonly rounds: 1 | 3 | 5;
  /** The present round, from 1. */
  readonly round: number;
  /** Whose box it is, as an index of `players`. */
  readonly seat: number;
  readonly box: ShutTheBoxView;
  readonly players: readonly ShutTheBoxStanding[];
  /** The seats that share the lowest total; `[]` until the match is over. */
  readonly winners: readonly number[];
}

/** Why a well-formed action was refused. */
export type ShutTheBoxMatchReason = ShutTheBoxReason | 'box-finished' | 'box-unfinished';

/** The types that a match gives to the contract. */
export interface ShutTheBoxMatchTypes extends GameTypes {
  readonly options: ShutTheBoxMatchOptions;
  readonly deal: ShutTheBoxMatchDeal;
  readonly state: ShutTheBoxMatchState;
  readonly action: ShutTheBoxMatchAction;
  readonly view: ShutTheBoxMatchView;
  readonly reason: ShutTheBoxMatchReason;
}
