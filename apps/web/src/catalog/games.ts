import type { GameEntry, RegisteredGame } from './entry.ts';
import { GAME_IDS, type GameId } from './ids.ts';
import { proverbEntry } from './proverb/entry.ts';
import { matchEntry, shutTheBoxEntry } from './shut-the-box/entry.ts';
import { simonEntry } from './simon/entry.ts';
import { spellEntry } from './spell/entry.ts';
import { wordEntry } from './word/entry.ts';

export const entries: Readonly<Record<GameId, GameEntry>> = {
  proverb: proverbEntry,
  word: wordEntry,
  'shut-the-box': shutTheBoxEntry,
  simon: simonEntry,
  spell: spellEntry,
};

/** The games that have a page, in the order shown. */
export const games: readonly GameEntry[] = GAME_IDS.map((id) => entries[id]);

/** Every game whose rounds are saved. */
export const registeredGames: readonly RegisteredGame[] = [...games, matchEntry];

/** `undefined` for an id that this release does not know. */
export const findGame = (id: string): GameEntry | undefined => games.find((game) => game.id === id);
