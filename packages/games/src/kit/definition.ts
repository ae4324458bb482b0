import type { Game, GameTypes, Playthrough } from '@parlour/core';
import type { ComponentType, ReactNode } from 'react';
import type { Host } from './host.ts';
import type { RoundEvent } from './round-store.ts';
import type { Session } from './session.tsx';

/** A game's types in core, with any that only its screen has. */
export interface ScreenTypes extends GameTypes {
  /** Input that is not yet a move, such as a half-typed guess. It is saved with the round. */
  readonly draft?: unknown;
  /** Animation and message state; never saved. */
  readonly transient?: object;
  /** What a hint holds, as plain JSON. */
  readonly hint?: unknown;
}

/** How a finished round went, as data that spoils nothing: `{ kind: 'solved', stars: 3 }`. */
export type Outcome = { readonly kind: string } & Readonly<Record<string, string | number>>;

/** Describes finished rounds in words: for history, dailies and challenges. It draws nothing. */
export interface Recap<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** Tells the deal's mode from every other. It is stored with results, so it never changes. */
  modeId(this: void, deal: T['deal']): string;
  /** A mode in a few words: "Classic", "12 cards, sum". */
  modeName(this: void, modeId: string, host: Pick<Host, 'text'>): string;
  outcome(this: void, playthrough: Playthrough<T>): Outcome;
  /** "Solved with 3 stars". */
  describeOutcome(this: void, outcome: Outcome, host: Pick<Host, 'text'>): string;
  /** Orders finished rounds of one deal: higher is better. */
  rank(this: void, playthrough: Playthrough<T>): number;
  /**
   * A sentence on what ranked one round above another of the same outcome. It names no player.
   * A game leaves it out only if its outcome is all that `rank` goes by.
   */
  describeTieBreak?(
    this: void,
    winner: Playthrough<T>,
    loser: Playthrough<T>,
    host: Pick<Host, 'text'>,
  ): string;
  /** One move in plain words, or `null` for one not worth a step of its own. */
  describeMove(this: void, move: Move<T>, host: Pick<Host, 'text'>): string | null;
}

/** An accepted action, between the views before and after it. */
export interface Move<T extends GameTypes = GameTypes> {
  readonly action: T['action'];
  readonly before: T['view'];
  readonly after: T['view'];
}

/** Props of a {@link Reviewer}'s `Review`. */
export interface ReviewProps<T extends GameTypes = GameTypes> {
  /** The round. */
  readonly playthrough: Playthrough<T>;
  /** Whether its result counts as helped, which the moves alone do not tell. */
  readonly helped?: boolean;
}

/** Shows a round that is over. Both parts fit a dialog, and need a host but no round store. */
export interface Reviewer<T extends GameTypes = GameTypes> {
  /** The board, to look at only. */
  Position(this: void, props: { readonly view: T['view'] }): ReactNode;
  /** The coach's look back at the round, below an h2. */
  Review(this: void, props: ReviewProps<T>): ReactNode;
}

/** All that the kit needs to know of one game. {@link createDefinition} gives most of it a default. */
export interface GameDefinition<T extends ScreenTypes = ScreenTypes> {
  /** `Readonly` lets core's game stand here, though its types lack those of the screen. */
  readonly game: Readonly<Game<T>>;
  readonly accent: 'green' | 'red' | 'yellow' | 'blue';
  /** Draws the game inside a `GameFrame`. */
  readonly Screen: ComponentType;
  /** Deals by the options, or with none by the player's remembered choices. */
  deal(
    this: void,
    seed: string,
    host: Host,
    options?: T['options'],
  ): T['deal'] | Promise<T['deal']>;
  /** Stored data to a draft that fits the view. A new round gives it `undefined`. */
  readDraft(this: void, raw: unknown, view: T['view']): T['draft'];
  /** An action to take, silently, on a round that was loaded. */
  actionOnRestore(this: void, view: T['view']): T['action'] | null;
  /** Whether the rules themselves count the round as helped. */
  isHelped(this: void, view: T['view']): boolean;
  /** Whether replacing an unfinished round would cost the player anything. */
  hasProgress(this: void, view: T['view'], draft: T['draft']): boolean;
  /** Works out a hint, where the round is held. `null` is no hint, and so no help. */
  hint(this: void, playthrough: Playthrough<T>, host: Host): Promise<T['hint'] | null> | null;
  /** The sounds, announcements and timers that follow an event. */
  runEffects(this: void, event: RoundEvent<T>, session: Session<T>): void;
  /** `null` for a game with no review. */
  readonly loadReviewer: (() => Promise<{ readonly reviewer: Reviewer<T> }>) | null;
}

/**
 * A definition from a game and its screen. Unless told otherwise it deals by core's `deal`, asks
 * before any unfinished round is discarded, and has no draft, hint, effects or review.
 */
export function createDefinition<T extends ScreenTypes>(
  parts: Pick<GameDefinition<T>, 'game' | 'Screen'> & Partial<GameDefinition<T>>,
): GameDefinition<T> {
  return {
    accent: 'yellow',
    deal: (seed, _host, options) => parts.game.deal(seed, options),
    readDraft: () => undefined,
    actionOnRestore: () => null,
    isHelped: () => false,
    hasProgress: () => true,
    hint: () => null,
    runEffects: () => undefined,
    loadReviewer: null,
    ...parts,
  };
}
