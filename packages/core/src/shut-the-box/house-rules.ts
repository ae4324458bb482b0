import { chooseOption, isOneOf } from '../parse.ts';
import { contains, countOf, tilesOf, tilesUpTo, totalOf, type TileSet } from './tile-set.ts';
import type { ShutTheBoxOptions, ShutTheBoxRules } from './types.ts';

export const DIE_FACES = 6;
/** How many dice each roll has in a deal that lists its `rolls`. */
export const PUZZLE_DICE = 3;
export const RULE_NAMES = ['tiles', 'oneDie', 'scoring'];

const TILES = [9, 10, 12] as const;
const ONE_DIE_RULES = ['low-total', 'high-shut', 'never'] as const;
const SCORING = ['golf', 'missionary', 'digital'] as const;

export const ONE_DIE = Object.freeze([1] as const);
const TWO_DICE = Object.freeze([2] as const);
const EITHER = Object.freeze([1, 2] as const);

/** Fills in the defaults, and throws for a value that is not on offer. */
export function resolveRules(options: ShutTheBoxOptions): ShutTheBoxRules {
  return {
    tiles: chooseOption('tiles', options.tiles, TILES),
    oneDie: chooseOption('oneDie', options.oneDie, ONE_DIE_RULES),
    scoring: chooseOption('scoring', options.scoring, SCORING),
  };
}

/** The rules among the fields of untrusted JSON, or `undefined`. */
export function parseRules(raw: Readonly<Record<string, unknown>>): ShutTheBoxRules | undefined {
  const { tiles, oneDie, scoring } = raw;
  return isOneOf(tiles, TILES) && isOneOf(oneDie, ONE_DIE_RULES) && isOneOf(scoring, SCORING)
    ? { tiles, oneDie, scoring }
    : undefined;
}

/** The numbers of dice that may be rolled at these open cards. */
export function diceAllowed({ oneDie }: ShutTheBoxRules, open: TileSet): readonly (1 | 2)[] {
  if (oneDie === 'never' || !contains(tilesUpTo(DIE_FACES), open)) return TWO_DICE;
  if (oneDie === 'high-shut') return EITHER;
  return totalOf(open) <= DIE_FACES ? ONE_DIE : TWO_DICE;
}

/** What these open cards score. */
export function scoreOf({ scoring }: ShutTheBoxRules, open: TileSet): number {
  if (scoring === 'golf') return totalOf(open);
  return scoring === 'missionary' ? countOf(open) : Number(tilesOf(open).join(''));
}
