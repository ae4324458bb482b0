import { DIE_FACES, diceAllowed, scoreOf } from '../house-rules.ts';
import { MAX_ROLL, setOf, tilesUpTo, type TileSet } from '../tile-set.ts';
import type { ShutTheBoxRules } from '../types.ts';

/** What to play for: the best chance of shutting the box, or the lowest expected score. */
export type ShutTheBoxAim = 'win' | 'score';

/** What positions are worth to one aim, under the play that is best for it. More is better. */
export interface Outlook {
  beforeRoll(open: TileSet): number;
  withDice(open: TileSet, dice: number): number;
  afterRoll(open: TileSet, total: number): number;
}

// Equal values reached by different sums part in their last digits. Real differences are wider.
const ROUNDING = 1e-13;

/** `a - b`, but exactly 0 where only rounding tells them apart. */
export function difference(a: number, b: number): number {
  return Math.abs(a - b) <= ROUNDING * Math.abs(a) ? 0 : a - b;
}

/** The working of one aim. Its loops run cold at a player's first hint, so they are kept plain. */
interface Working {
  /** Every set of cards that some roll could shut, and the total of each. */
  readonly moves: readonly TileSet[];
  readonly totals: readonly number[];
  /** The worth of each board before the roll, as far as that is known yet. */
  readonly values: Float64Array;
  /** The worth of each total at the board last weighed. */
  readonly byTotal: Float64Array;
}

function listMoves(tiles: number): Pick<Working, 'moves' | 'totals'> {
  const moves = [0];
  const totals = [0];
  for (let tile = 1; tile <= tiles; tile++) {
    for (let i = 0, lower = moves.length; i < lower; i++) {
      const total = (totals[i] as number) + tile;
      if (total > MAX_ROLL) continue;
      moves.push((moves[i] as TileSet) | setOf([tile]));
      totals.push(total);
    }
  }
  return { moves: moves.slice(1), totals: totals.slice(1) };
}

function weigh(working: Working, open: TileSet, ifStuck: number): Float64Array {
  const { moves, totals, values, byTotal } = working;
  // Every total starts as a dead roll: shutting cards is never worse than being stuck.
  byTotal.fill(ifStuck);
  for (let i = 0; i < moves.length; i++) {
    const move = moves[i] as TileSet;
    if (move & ~open) continue;
    const total = totals[i] as number;
    const value = values[open ^ move] as number;
    if (value > (byTotal[total] as number)) byTotal[total] = value;
  }
  return byTotal;
}

/** The mean worth of a roll, given the worth of each total. */
function meanOfRoll(byTotal: Float64Array, dice: number): number {
  let weighted = 0;
  let rolls = 0;
  for (let total = dice; total <= dice * DIE_FACES; total++) {
    const ways = dice === 1 ? 1 : DIE_FACES - Math.abs(total - (DIE_FACES + 1));
    weighted += ways * (byTotal[total] as number);
    rolls += ways;
  }
  return weighted / rolls;
}

/** Values every board of a box, working back from the shut one. */
export function outlookFor(rules: ShutTheBoxRules, aim: ShutTheBoxAim): Outlook {
  const everyTile = tilesUpTo(rules.tiles);
  const { moves, totals } = listMoves(rules.tiles);
  const values = new Float64Array(everyTile + 1);
  const working = { moves, totals, values, byTotal: new Float64Array(MAX_ROLL + 1) };
  const byTotal = (open: TileSet): Float64Array =>
    weigh(working, open, aim === 'win' ? Number(!open) : -scoreOf(rules, open));

  // Shutting cards always leads to a lesser set, whose value is therefore known by then.
  for (let open = 0; open <= everyTile; open++) {
    const worth = byTotal(open);
    const counts = diceAllowed(rules, open);
    values[open] =
      counts.length > 1
        ? Math.max(meanOfRoll(worth, 1), meanOfRoll(worth, 2))
        : meanOfRoll(worth, counts[0] as number);
  }

  return {
    beforeRoll: (open) => values[open] as number,
    withDice: (open, dice) => meanOfRoll(byTotal(open), dice),
    afterRoll: (open, total) => byTotal(open)[total] as number,
  };
}
