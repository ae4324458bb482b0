import type { Game } from '@parlour/core';
import { GAME_IDS, GAMES, type GameId, type GameParts } from '@parlour/games/catalog';
import type { GameDefinition } from '@parlour/games/kit';
import { portalText } from '../shell/text.ts';
import { preferenceKey } from '../storage/keys.ts';
import { gamePreference } from '../storage/preferences.ts';
import { peek } from '../storage/round.ts';
import type { Statistics } from './statistics.tsx';

export type { GameId };

const t = portalText('catalog');

type Fields = Readonly<Record<string, unknown>>;

/** Joins two devices' data under one key. Joining the same data again must change nothing. */
export type Merge = (here: Fields, there: Fields) => Fields;

/** Another game that a page can show in place of its own, as the box's page shows a match. */
interface SecondGame {
  readonly id: string;
  /** Whether the page would open on it now. */
  readonly isShown: () => boolean;
  /** Has the page open on its own game next time. */
  readonly leave: () => Promise<void>;
}

/** What the portal adds to a game. Every page has this table, so anything heavy is loaded later. */
interface Listing {
  readonly name: string;
  /** One line on what it is. */
  readonly line: string;
  readonly accent: GameDefinition['accent'];
  /** `false` keeps it off the home page's cards. */
  readonly hasCard?: boolean;
  /** Without this, the statistics page still shows its rounds played and won, and its history. */
  readonly loadStatistics?: () => Promise<{ readonly statistics: Statistics }>;
  /** For a game that keeps `records`: how a backup's are joined to this device's. */
  readonly loadRecordsMerge?: () => Promise<Merge>;
  readonly secondGame?: SecondGame;
}

const match: SecondGame = {
  id: 'shut-the-box/match',
  isShown: () => peek(preferenceKey('choices', 'shut-the-box')).match === true,
  async leave() {
    const { shutTheBoxChoices } = await import('@parlour/games/shut-the-box');
    gamePreference(shutTheBoxChoices).set({ match: false });
  },
};

const LISTINGS: Readonly<Record<GameId, Listing>> = {
  proverb: {
    name: t('proverbName'),
    line: t('proverbLine'),
    accent: 'yellow',
    loadStatistics: () => import('./proverb.tsx'),
  },
  word: {
    name: t('wordName'),
    line: t('wordLine'),
    accent: 'blue',
    loadStatistics: () => import('./word.tsx'),
  },
  'shut-the-box': {
    name: t('boxName'),
    line: t('boxLine'),
    accent: 'green',
    loadStatistics: () => import('./shut-the-box.tsx'),
    secondGame: match,
  },
  simon: {
    name: t('simonName'),
    line: t('simonLine'),
    accent: 'red',
    loadStatistics: () => import('./simon.tsx'),
    loadRecordsMerge: async () => (await import('./simon.tsx')).mergeRecords,
  },
  spell: {
    name: t('spellName'),
    line: t('spellLine'),
    accent: 'green',
    hasCard: false,
    loadStatistics: () => import('./spell.tsx'),
  },
};

/** A game as the portal knows it. Its page, card, statistics and rooms all come from this. */
export interface GameEntry extends GameParts, Listing {
  readonly id: GameId;
  readonly loadRules: () => Promise<Game>;
}

/** The games, in the order shown. */
export const games: readonly GameEntry[] = GAME_IDS.map((id) => ({
  id,
  ...GAMES[id],
  ...LISTINGS[id],
  loadRules: async () => (await GAMES[id].loadRecap()).recap.game,
}));

export const entries = Object.fromEntries(games.map((game) => [game.id, game])) as Readonly<
  Record<GameId, GameEntry>
>;

/** `undefined` for an id that this release does not know. */
export const findGame = (id: string): GameEntry | undefined => games.find((game) => game.id === id);
