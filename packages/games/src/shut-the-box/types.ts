import type { ShutTheBoxAction, ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import type { ShutTheBoxMatchTypes } from '@parlour/core/shut-the-box/match';

/** The cards flipped this turn and not yet shut. */
export type Flipped = readonly number[];

/** What a player has pencilled in a puzzle: the roll, counting from 0, that each card is meant for. */
export type Pencil = Readonly<Record<number, number>>;

/** A solo game's draft is its flipped cards alone, unless something is pencilled. */
export type Draft = Flipped | { readonly flipped: Flipped; readonly pencil: Pencil };

/** The later roll that cards are being pencilled against, in one round. It is not saved. */
export interface Pencilling {
  readonly roundId: string | undefined;
  readonly place: number | undefined;
}

/** The coach's move, and the chance to win with it. */
export interface ShutTheBoxHint {
  readonly action: ShutTheBoxAction;
  readonly chance: number;
  /** In a puzzle that can no longer be won: how many turns must be taken back. */
  readonly turnsBack?: number;
}

/** What a box is animating and saying. None of it is saved. */
export interface ShutTheBoxTransient {
  readonly rolling: boolean;
  /** Shown in place of the default prompt. */
  readonly note: string | undefined;
  readonly hinted: readonly number[];
}

/** The types of the solo game's screen. */
export interface ShutTheBoxScreenTypes extends ShutTheBoxTypes {
  readonly draft: Draft;
  readonly transient: ShutTheBoxTransient;
  readonly hint: ShutTheBoxHint;
}

/** The types of the match's screen. */
export interface ShutTheBoxMatchScreenTypes extends ShutTheBoxMatchTypes {
  /** The cards flipped this turn and not yet shut. */
  readonly draft: readonly number[];
  readonly transient: ShutTheBoxTransient;
  readonly hint: never;
}
