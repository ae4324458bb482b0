import { isIntegerIn, isRecord } from '../parse.ts';
import { isKeptSeed } from '../seed.ts';
import { parseRules } from './house-rules.ts';
import { MAX_TILE } from './tile-set.ts';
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

export function parseDeal(raw: unknown): ShutTheBoxDeal | undefined {
  if (!isRecord(raw) || !isKeptSeed(raw.seed)) return undefined;
  const rules = parseRules(raw);
  const { foresight } = raw;
  if (foresight !== undefined && foresight !== true) return undefined;
  return rules && { seed: raw.seed, ...rules, ...(foresight && { foresight }) };
}
