import type { CommonReason, Game, GameTypes } from '@parlour/core';
import type { StoreApi } from 'zustand';
import type { Occasion } from '../features/rounds/round-source.ts';
import type { Round } from '../storage/round.ts';

/** An accepted action, as sounds and announcements need it. */
export interface Move<T extends GameTypes> {
  readonly action: T['action'];
  readonly before: T['view'];
  readonly after: T['view'];
  /** Aborted when this round leaves the table. */
  readonly signal: AbortSignal;
}

/** All that the store factory needs to know of one game. */
export interface GameSetup<T extends GameTypes, Draft> {
  readonly game: Game<T>;
  /** Whether finished rounds become the player's results. The default is `true`. */
  readonly keepsResults?: boolean;
  /** Deals a round of free play, by the player's remembered choices. */
  deal(seed: string): T['deal'] | Promise<T['deal']>;
  /** Passing input that a reload keeps, from stored data; given `undefined` for a new round. */
  draft(raw: unknown, view: T['view']): Draft;
  /** An action to take, silently, on a round that was loaded. */
  onLoad?(view: T['view']): T['action'] | undefined;
  /** Sounds and announcements. Loading a round calls neither this nor `onDeal`. */
  onMove(move: Move<T>): void;
  /** Called when the player has asked for another round and it is on the table. */
  onDeal?(view: T['view']): void;
  /** Whether the rules themselves count the round as helped. */
  isHelped?(view: T['view']): boolean;
}

/** The round on the table. */
export interface Table<T extends GameTypes, Draft> {
  readonly round: Round<T>;
  readonly view: T['view'];
  readonly draft: Draft;
  /** Aborted when the round is replaced: hang every timer and sound on it. */
  readonly signal: AbortSignal;
  /** False until a move is made on this page, so that a loaded round is not celebrated again. */
  readonly live: boolean;
}

export interface GameState<T extends GameTypes, Draft> {
  /** `null` in the prerendered frame. */
  readonly table: Table<T, Draft> | null;
  /** `null` in free play. */
  readonly occasion: Occasion | null;
  /** Why there is nothing to play, in words for the player. */
  readonly failure: string | null;
}

export interface GameStore<T extends GameTypes = GameTypes, Draft = unknown> extends Pick<
  StoreApi<GameState<T, Draft>>,
  'getState' | 'getInitialState' | 'subscribe'
> {
  readonly game: Game<T>;
  /** Loads the saved round or deals one. Calls after the first do nothing. */
  open(this: void): void;
  /** Makes a move, with the draft that follows it. Gives `null`, or why nothing happened. */
  act(
    this: void,
    action: T['action'],
    draft?: Draft,
  ): T['reason'] | CommonReason | 'unavailable' | null;
  setDraft(this: void, draft: Draft): void;
  markHelped(this: void): void;
  /** Replaces the round with the next one of free play or of the occasion. */
  next(this: void): void;
  /** Sets the stored round aside, as a way out when its screen has crashed. */
  setAside(this: void): void;
}
