import type { Game } from '@parlour/core';
import type { GameDefinition, Recap, Reviewer } from '@parlour/games/kit';
import type { GameId } from './ids.ts';
import type { Statistics } from './statistics/statistics.ts';

type Fields = Readonly<Record<string, unknown>>;

/** Joins two devices' data under one key. Joining the same data again must change nothing. */
export type Merge = (here: Fields, there: Fields) => Fields;

/** Any game whose rounds the portal saves. */
export interface RegisteredGame {
  /** The game's id in core. */
  readonly id: string;
  /** The game whose page shows it. */
  readonly page: GameId;
  readonly loadRules: () => Promise<Game>;
  /** Whether its page would open on it now. */
  readonly isShown: () => boolean;
  /** For a game that keeps `records`: how a backup's are joined to this device's. */
  readonly loadRecordsMerge: (() => Promise<Merge>) | null;
}

/** A game with a page, a card and results. It stays small: anything heavy is loaded on request. */
export interface GameEntry extends RegisteredGame {
  readonly id: GameId;
  readonly name: string;
  /** One line on what it is. */
  readonly line: string;
  readonly accent: GameDefinition['accent'];
  readonly loadRecap: () => Promise<{ readonly recap: Recap }>;
  readonly loadReviewer: () => Promise<{ readonly reviewer: Reviewer }>;
  /** With `null`, the statistics page still shows its rounds played and won, and its history. */
  readonly loadStatistics: (() => Promise<{ readonly statistics: Statistics }>) | null;
}
