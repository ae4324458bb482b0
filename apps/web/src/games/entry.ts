import type { Game, GameTypes, Playthrough } from '@parlour/core';
import type { ReactNode } from 'react';

/** How the rest of the portal tells of a game's rounds: in reviews, history, dailies and challenges. */
export interface Recap<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** The mode, in a few words that tell it from every other: "Classic", "12 cards, golf". */
  modeName(deal: T['deal']): string;
  /** How a finished round went, in a few words that spoil nothing: "Solved with 3 stars". */
  outcome(playthrough: Playthrough<T>): string;
  /** Ranks finished rounds of one deal: higher is better. */
  merit(playthrough: Playthrough<T>): number;
  /** One move in plain words, or `null` for one not worth a step of its own. */
  describeMove(before: T['view'], action: T['action'], after: T['view']): string | null;
  /** The board, to look at only. It fits a dialog. */
  Position(this: void, props: { readonly view: T['view'] }): ReactNode;
  /** The coach's look back at a finished round. It fits a dialog, below an h2. */
  Review(this: void, props: { readonly playthrough: Playthrough<T> }): ReactNode;
}

/** What every page may know of a game. It stays small: anything heavy is loaded on request. */
export interface GameEntry {
  /** The game's id in core, its folder here and its address. */
  readonly id: string;
  readonly name: string;
  /** One line on what it is. */
  readonly line: string;
  readonly accent: 'green' | 'red' | 'yellow' | 'blue';
  readonly loadRecap: () => Promise<{ readonly recap: Recap }>;
}
