import { DIE_FACES, diceAllowed, scoreOf } from '../house-rules.ts';
import { MAX_ROLL, type TileSet } from '../tile-set.ts';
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

/**
 * A row for each board. Entry `total` is the most that the board is worth once cards making that
 * total are shut, or `-Infinity` if none make it. So entry 0 is the worth of the board itself.
 */
type Table = Float64Array;
const ROW = MAX_ROLL + 1;

/** To make a total with one card is to make the rest of it on the board without that card. */
function fillRow(table: Table, open: TileSet): void {
  const row = open * ROW;
  const end = row + ROW;
  for (let tile = 1, bit = 1; bit <= open; tile++, bit *= 2) {
    if (!(open & bit)) continue;
    for (let to = row + tile, from = row - bit * ROW; to < end; to++, from++) {
      const worth = table[from] as number;
      if (worth > (table[to] as number)) table[to] = worth;
    }
  }
}

/** The chance of each total is its share of these ways of rolling one die, or two. */
const ONE_DIE_WAYS = [0, 1, 1, 1, 1, 1, 1];
const TWO_DICE_WAYS = [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];

/** The mean worth of a roll, where a total that no cards make is worth `stuck`. */
function meanOfRoll(table: Table, open: TileSet, dice: number, stuck: number): number {
  const ways = dice === 1 ? ONE_DIE_WAYS : TWO_DICE_WAYS;
  const row = open * ROW;
  let weighted = 0;
  for (let total = dice; total < ways.length; total++) {
    weighted += (ways[total] as number) * Math.max(table[row + total] as number, stuck);
  }
  return weighted / DIE_FACES ** dice;
}

function valueBoard(table: Table, rules: ShutTheBoxRules, open: TileSet, stuck: number): void {
  fillRow(table, open);
  const allowed = diceAllowed(rules, open);
  let best = -Infinity;
  for (let at = 0; at < allowed.length; at++) {
    best = Math.max(best, meanOfRoll(table, open, allowed[at] as number, stuck));
  }
  table[open * ROW] = best;
}

/** Values every board of a box, working back from the shut one. */
function valueBoards(rules: ShutTheBoxRules, stuck: (open: TileSet) => number): Table {
  const boards = 2 ** rules.tiles;
  const table = new Float64Array(boards * ROW).fill(-Infinity);
  // Shutting cards always leads to a lesser set, whose row is therefore known by then.
  for (let open = 0; open < boards; open++) valueBoard(table, rules, open, stuck(open));
  return table;
}

/** The work waits for the first question, since many callers only ever ask about one aim. */
export function outlookFor(rules: ShutTheBoxRules, aim: ShutTheBoxAim): Outlook {
  // What a board is worth if the game ends there. Shutting cards is never worse than that.
  const stuck = (open: TileSet): number => (aim === 'win' ? Number(!open) : -scoreOf(rules, open));
  let valued: Table | undefined;
  const table = (): Table => (valued ??= valueBoards(rules, stuck));

  return {
    beforeRoll: (open) => table()[open * ROW] as number,
    withDice: (open, dice) => meanOfRoll(table(), open, dice, stuck(open)),
    afterRoll: (open, total) => Math.max(table()[open * ROW + total] as number, stuck(open)),
  };
}
