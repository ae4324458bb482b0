import type { Game } from '../game.ts';
import { proverb } from '../proverb/index.ts';
import { shutTheBox } from '../shut-the-box/index.ts';
import { simon } from '../simon/index.ts';
import { spell } from '../spell/index.ts';
import { word } from '../word/index.ts';

/** The rules of each game, under its `id`. */
export interface GamesById {
  readonly proverb: typeof proverb;
  readonly word: typeof word;
  readonly 'shut-the-box': typeof shutTheBox;
  readonly simon: typeof simon;
  readonly spell: typeof spell;
}

/** Parlour's games by id. It brings in the rules of all five. */
export const gamesById: GamesById = { proverb, word, 'shut-the-box': shutTheBox, simon, spell };

/** The game that an untrusted id names, such as a save's `game`, or `undefined`. */
export function findGame(id: unknown): Game | undefined {
  return (Object.values(gamesById) as Game[]).find((game) => game.id === id);
}
