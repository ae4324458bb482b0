import type { CommonReason, Playthrough } from '@parlour/core';
import type { StoreApi } from 'zustand';
import type { Move, ScreenTypes } from './definition.ts';

/** A round as its player may see it. */
export interface ActiveRound<T extends ScreenTypes = ScreenTypes> {
  readonly id: string;
  readonly view: T['view'];
  readonly draft: T['draft'];
  readonly helped: boolean;
  /** False until a move is made here, so that a loaded round is not celebrated again. */
  readonly live: boolean;
  /** Aborted when the round is replaced: hang every timer and sound on it. */
  readonly signal: AbortSignal;
  /** The deal and the moves, for a review. `null` for as long as they would give something away. */
  readonly finished: Playthrough<T> | null;
}

/** What the player may ask of a store, besides moves. */
export interface Permissions {
  /** Whether `next` deals another round at any time. A daily, say, is played once. */
  readonly mayRestart: boolean;
  /** Whether the player's choice of mode and options shapes that round. */
  readonly mayChoose: boolean;
  readonly mayHint: boolean;
}

/** The state of a {@link RoundStore}. */
export interface RoundState<T extends ScreenTypes = ScreenTypes> extends Permissions {
  /** `null` until there is a round, as in a prerendered page. */
  readonly round: ActiveRound<T> | null;
}

/** What a store tells, straight after the change of state that goes with it. */
export type RoundEvent<T extends ScreenTypes = ScreenTypes> =
  | ({ readonly type: 'moved' } & Move<T>)
  | {
      readonly type: 'refused';
      readonly action: T['action'];
      readonly reason: T['reason'] | CommonReason;
    }
  /** A new round has replaced another. The first round, and a loaded one, come in silence. */
  | { readonly type: 'dealt'; readonly view: T['view'] }
  | { readonly type: 'hinted'; readonly hint: T['hint'] | null };

/** All that a screen knows of its round, whether that is in memory, saved or on a server. */
export interface RoundStore<T extends ScreenTypes = ScreenTypes> extends Pick<
  StoreApi<RoundState<T>>,
  'getState' | 'getInitialState' | 'subscribe'
> {
  /** Asks for a move. If it is accepted, `draft` replaces the round's draft with it. */
  dispatch(this: void, action: T['action'], draft?: T['draft']): void;
  setDraft(this: void, draft: T['draft']): void;
  /** Asks for a hint, which comes as an event and marks the round as helped. */
  hint(this: void): void;
  /** Asks for the next round. */
  next(this: void): void;
  /** Listens for events, until the function that it returns is called. */
  onEvent(this: void, listener: (event: RoundEvent<T>) => void): () => void;
}
