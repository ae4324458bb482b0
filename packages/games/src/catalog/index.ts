import type { GameDefinition, Recap, Reviewer } from '../kit/definition.ts';

/** The three parts of a game, each downloaded when it is asked for. */
export interface GameParts {
  /** What plays it. */
  readonly loadDefinition: () => Promise<GameDefinition>;
  /** What tells of a finished round in words. */
  readonly loadRecap: () => Promise<{ readonly recap: Recap }>;
  /** What shows a finished round. */
  readonly loadReviewer: () => Promise<{ readonly reviewer: Reviewer }>;
}

const TABLE = {
  proverb: {
    loadDefinition: async () => (await import('../proverb/definition.ts')).proverbDefinition,
    loadRecap: () => import('../proverb/recap.ts'),
    loadReviewer: () => import('../proverb/review.tsx'),
  },
  word: {
    loadDefinition: async () => (await import('../word/definition.ts')).wordDefinition,
    loadRecap: () => import('../word/recap.ts'),
    loadReviewer: () => import('../word/review.tsx'),
  },
  'shut-the-box': {
    loadDefinition: async () =>
      (await import('../shut-the-box/definition.ts')).shutTheBoxDefinition,
    loadRecap: () => import('../shut-the-box/recap.ts'),
    loadReviewer: () => import('../shut-the-box/review.tsx'),
  },
  simon: {
    loadDefinition: async () => (await import('../simon/definition.ts')).simonDefinition,
    loadRecap: () => import('../simon/recap.ts'),
    loadReviewer: () => import('../simon/review.tsx'),
  },
  spell: {
    loadDefinition: async () => (await import('../spell/definition.ts')).spellDefinition,
    loadRecap: () => import('../spell/recap.ts'),
    loadReviewer: () => import('../spell/review.tsx'),
  },
};

/** The id of one of Parlour's games. */
export type GameId = keyof typeof TABLE;

/** Parlour's games by id. */
export const GAMES: Readonly<Record<GameId, GameParts>> = TABLE;

/** The ids, in the order in which the games are shown. */
export const GAME_IDS: readonly GameId[] = /* @__PURE__ */ Object.keys(TABLE) as GameId[];
