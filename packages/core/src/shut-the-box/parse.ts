import { isIntegerIn, isRecord } from '../parse.ts';
import { isKeptSeed } from '../seed.ts';
import { parseRules } from './house-rules.ts';
import { MAX_TILE, setOf, tilesOf } from './tile-set.ts';
import type { ShutTheBoxAction, ShutTheBoxDeal } from './types.ts';

/** Whether untrusted JSON is a list of different cards, none above `highest`. */
export function isTileList(raw: unknown, highest: number): raw is readonly number[] {
  if (!Array.isArray(raw) || raw.length > highest) return false;
  for (const tile of raw) if (!isIntegerIn(tile, 1, highest)) return false;
  return tilesOf(setOf(raw)).length === raw.length;
}

export function parseAction(raw: unknown): ShutTheBoxAction | undefined {
  if (!isRecord(raw)) return undefined;
  const { type, dice, tiles } = raw;
  if (type === 'shut' && isTileList(tiles, MAX_TILE)) return { type, tiles: [...tiles] };
  if (type !== 'roll') return undefined;
  if (dice === undefined) return { type };
  return dice === 1 || dice === 2 ? { type, dice } : undefined;
}

export function parseDeal(raw: unknown): ShutTheBoxDeal | undefined {
  if (!isRecord(raw) || !isKeptSeed(raw.seed)) return undefined;
  const rules = parseRules(raw);
  return rules && { seed: raw.seed, ...rules };
}
