import { draw, keepSeed } from '../random.ts';
import { DIE_FACES, diceAllowed } from './house-rules.ts';
import {
  choicesFor,
  contains,
  MAX_TILE,
  setOf,
  setsFor,
  sum,
  tilesUpTo,
  totalOf,
  type TileSet,
} from './tile-set.ts';
import type { ShutTheBoxDeal, ShutTheBoxRules, ShutTheBoxTurn } from './types.ts';

type Dice = readonly number[];

/** Roll `n` of a seed. A whole pair is drawn even for one die, so that no roll depends on the play. */
export function pairAt(seed: string, n: number): [number, number] {
  const pair = draw(seed, n, DIE_FACES * DIE_FACES);
  return [Math.floor(pair / DIE_FACES) + 1, (pair % DIE_FACES) + 1];
}

/**
 * The rolls from number `from` on, until they use up `left`, the total still to be shut. That total
 * does not depend on which cards are chosen, so neither does the turn at which one die is forced.
 */
export function rollsFrom(deal: ShutTheBoxDeal, from: number, left: number): Dice[] {
  if (deal.rolls) return deal.rolls.slice(from);
  const rolls: Dice[] = [];
  // Each turn shuts a card, so no game has more turns than cards.
  for (let n = from, rest = left; rest > 0 && n < deal.tiles; n++) {
    const pair = pairAt(deal.seed, n);
    const dice = deal.oneDie === 'low-total' && rest <= DIE_FACES ? [pair[0]] : pair;
    rolls.push(dice);
    // Where one die may be chosen, the game can last as long as the first dice allow.
    rest -= deal.oneDie === 'high-shut' ? pair[0] : sum(dice);
  }
  return rolls;
}

/** Every way to play a known roll, with both dice before one where there is that choice. */
export function turnsAt(rules: ShutTheBoxRules, open: TileSet, roll?: Dice): ShutTheBoxTurn[] {
  if (!roll) return [];
  const turnsWith = (dice: Dice): ShutTheBoxTurn[] =>
    choicesFor(sum(dice), open).map((tiles) => ({ dice, tiles }));
  const hasChoice = diceAllowed(rules, open).length > 1;
  return hasChoice ? [...turnsWith(roll), ...turnsWith(roll.slice(0, 1))] : turnsWith(roll);
}

/** Counts the ways to shut some cards with known rolls, beginning at the roll in place `from`. */
export function wayCounter(
  rules: ShutTheBoxRules,
  rolls: readonly Dice[],
): (open: TileSet, from: number) => number {
  const known = new Map<number, number>();
  return function ways(open, from): number {
    if (!open) return 1;
    const key = (from << MAX_TILE) | open;
    const count =
      known.get(key) ??
      sum(
        turnsAt(rules, open, rolls[from]).map(({ tiles }) => ways(open ^ setOf(tiles), from + 1)),
      );
    known.set(key, count);
    return count;
  };
}

/**
 * Whether some cards can be shut with known totals. Dealing tries many boxes, so unlike
 * `wayCounter` this stops at the first way.
 */
function canShut(totals: readonly number[], open: TileSet, from: number): boolean {
  const total = totals[from];
  if (total === undefined) return !open;
  return setsFor(total).some((set) => contains(open, set) && canShut(totals, open ^ set, from + 1));
}

/** The deal itself if it can be won, else the first that can among those that its seed leads to. */
export function winnable(first: ShutTheBoxDeal): ShutTheBoxDeal {
  const all = tilesUpTo(first.tiles);
  const total = totalOf(all);
  for (let deal = first, n = 1; ; n++) {
    const rolls = rollsFrom(deal, 0, total);
    const totals = rolls.map(sum);
    // With no choice of dice, most rolls overshoot the total, which is quicker to see than to search.
    const canWin =
      deal.oneDie === 'high-shut'
        ? wayCounter(deal, rolls)(all, 0) > 0
        : sum(totals) === total && canShut(totals, all, 0);
    if (canWin) return deal;
    deal = { ...first, seed: keepSeed(`${first.seed}:${n}`) };
  }
}
