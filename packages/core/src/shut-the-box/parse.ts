import { isIntegerIn, isRecord } from '../parse.ts';
import { isKeptSeed } from '../random.ts';
import { DIE_FACES, parseRules, PUZZLE_DICE } from './house-rules.ts';
import { MAX_TILE, sum, tilesUpTo, totalOf } from './tile-set.ts';
import type { ShutTheBoxAction, ShutTheBoxDeal } from './types.ts';

/** Untrusted JSON to a list of different cards, none above `highest`, or to `undefined`. */
export function parseTiles(raw: unknown, highest: number): number[] | undefined {
  if (!Array.isArray(raw)) return undefined;
  const tiles: number[] = [];
  for (let at = 0; at < raw.length; at++) {
    const tile: unknown = raw[at];
    if (!isIntegerIn(tile, 1, highest) || tiles.includes(tile)) return undefined;
    tiles.push(tile);
  }
  return tiles;
}

export function parseAction(raw: unknown): ShutTheBoxAction | undefined {
  if (!isRecord(raw)) return undefined;
  const { type, dice } = raw;
  if (type === 'shut') {
    const tiles = parseTiles(raw.tiles, MAX_TILE);
    return tiles && { type, tiles };
  }
  if (type !== 'roll') return undefined;
  if (dice === undefined) return { type };
  return dice === 1 || dice === 2 ? { type, dice } : undefined;
}

/** Untrusted JSON to rolls that add up to the cards, so that they cannot run out, or to `undefined`. */
function parseRolls(raw: unknown, tiles: number): number[][] | undefined {
  if (!Array.isArray(raw) || raw.length > tiles) return undefined;
  const rolls = Array.from(raw, (dice: unknown): unknown[] =>
    Array.isArray(dice) && dice.length === PUZZLE_DICE ? Array.from(dice) : [0],
  );
  const isRoll = (dice: unknown[]): dice is number[] =>
    dice.every((face) => isIntegerIn(face, 1, DIE_FACES));
  return rolls.every(isRoll) && sum(rolls.flat()) === totalOf(tilesUpTo(tiles)) ? rolls : undefined;
}

export function parseDeal(raw: unknown): ShutTheBoxDeal | undefined {
  if (!isRecord(raw) || !isKeptSeed(raw.seed)) return undefined;
  const rules = parseRules(raw);
  const { foresight } = raw;
  if (foresight !== undefined && foresight !== true) return undefined;
  const deal: ShutTheBoxDeal | undefined = rules && {
    seed: raw.seed,
    ...rules,
    ...(foresight && { foresight }),
  };
  // Without foresight, `rolls` is a stray field like any other.
  if (!deal?.foresight || raw.rolls === undefined) return deal;
  const rolls = deal.oneDie === 'never' ? parseRolls(raw.rolls, deal.tiles) : undefined;
  return rolls && { ...deal, rolls };
}
