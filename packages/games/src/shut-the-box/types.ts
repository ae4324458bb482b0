import type { ShutTheBoxAction, ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import type { ShutTheBoxMatchTypes } from '@parlour/core/shut-the-box/match';

/** The cards flipped this turn and not yet shut: the draft of a solo game and of a match. */
export type Flipped = readonly number[];

/** What a player has pencilled in a puzzle. It is not saved. */
export interface Pencil {
  readonly roundId: string | undefined;
  /** The roll that cards are being pencilled against, counting from 0. */
  readonly place?: number;
  /** The roll that each card is meant for. */
  readonly places: Readonly<Record<number, number | undefined>>;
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
  readonly draft: Flipped;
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
