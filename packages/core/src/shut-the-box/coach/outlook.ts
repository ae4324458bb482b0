import { DIE_FACES, diceAllowed, scoreOf } from '../house-rules.ts';
import { MAX_ROLL, setsMaking, sum, tilesOf, tilesUpTo, type TileSet } from '../tile-set.ts';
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

/** The mean worth of a roll, given the worth of each total. */
function meanOfRoll(byTotal: Float64Array, dice: number): number {
  let weighted = 0;
  for (let total = dice; total <= dice * DIE_FACES; total++) {
    const ways = dice === 1 ? 1 : DIE_FACES - Math.abs(total - (DIE_FACES + 1));
    weighted += ways * (byTotal[total] as number);
  }
  return weighted / DIE_FACES ** dice;
}

/** Values every board of a box, working back from the shut one. */
export function outlookFor(rules: ShutTheBoxRules, aim: ShutTheBoxAim): Outlook {
  const everyTile = tilesUpTo(rules.tiles);
  const moves = Array.from({ length: MAX_ROLL }, (_, i) => setsMaking(i + 1, everyTile)).flat();
  const totals = moves.map((move) => sum(tilesOf(move)));
  const values = new Float64Array(everyTile + 1);
  const scratch = new Float64Array(MAX_ROLL + 1);

  /** The worth of each total at a board. This is the inner loop, so it allocates nothing. */
  function byTotal(open: TileSet): Float64Array {
    // Every total starts as a dead roll: shutting cards is never worse than being stuck.
    scratch.fill(aim === 'win' ? Number(!open) : -scoreOf(rules, open));
    for (let i = 0, count = moves.length; i < count; i++) {
      const move = moves[i] as TileSet;
      if (move & ~open) continue;
      const total = totals[i] as number;
      scratch[total] = Math.max(scratch[total] as number, values[open ^ move] as number);
    }
    return scratch;
  }

  // Shutting cards always leads to a lesser set, whose value is therefore known by then.
  for (let open = 0; open <= everyTile; open++) {
    const worth = byTotal(open);
    let best = -Infinity;
    for (const dice of diceAllowed(rules, open)) best = Math.max(best, meanOfRoll(worth, dice));
    values[open] = best;
  }

  return {
    beforeRoll: (open) => values[open] as number,
    withDice: (open, dice) => meanOfRoll(byTotal(open), dice),
    afterRoll: (open, total) => byTotal(open)[total] as number,
  };
}
