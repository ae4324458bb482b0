// The daily box is dealt here: an edit would change days that people have played.
import { chooseOption } from '../../parse.ts';
import { checkSeed, draw, keepSeed } from '../../random.ts';
import { DIE_FACES, PUZZLE_DICE } from '../house-rules.ts';
import { MAX_TILE, setsFor, sum, type TileSet } from '../tile-set.ts';
import type { ShutTheBoxDeal } from '../types.ts';
import { ascending, PLANNING_RULES, TURN_RULES } from './rules-of-thumb.ts';

/** How hard a puzzle is: 1 has forty or more ways to win, and 7 has two or three. */
export type ShutTheBoxLevel = 1 | 2 | 3 | 4 | 5 | 6 | 7;

type Choices = readonly TileSet[];

/** The fewest ways to win at each level. The most is one less than at the level before. */
const FEWEST_WAYS = [Infinity, 40, 20, 13, 9, 5, 4, 2];
const CARDS_TOTAL = (MAX_TILE * (MAX_TILE + 1)) / 2;
const FEWEST_ROLLS = 7;
const [LOWEST_ROLL, HIGHEST_ROLL] = [PUZZLE_DICE, PUZZLE_DICE * DIE_FACES];
const TOTALS = HIGHEST_ROLL - LOWEST_ROLL + 1;

/**
 * Totals that add up to the cards, or `undefined` if the last would be no roll. Each is as likely
 * as any other: fair dice seldom give the low rolls that leave few ways to win.
 */
function drawTotals(seed: string, n: number): number[] | undefined {
  // Thousands may be tried, so one draw serves for all: a digit for each total, and one for the count.
  let digits = draw(seed, n, 2 * TOTALS ** FEWEST_ROLLS);
  const count = FEWEST_ROLLS + (digits % 2);
  const totals: number[] = [];
  for (digits >>= 1; totals.length < count - 1; digits = Math.floor(digits / TOTALS))
    totals.push(LOWEST_ROLL + (digits % TOTALS));
  const last = CARDS_TOTAL - sum(totals);
  totals.push(last);
  return last >= LOWEST_ROLL && last <= HIGHEST_ROLL ? totals : undefined;
}

/** Counts the ways to win, but gives up once it has found `enough`. */
function countWays(totals: readonly number[], enough: number): number {
  // The order changes no count. With the smallest first, a dead end shows soonest, and the largest
  // needs no search: the cards that are left make it.
  const choices = ascending(totals).slice(0, -1).map(setsFor);
  return waysFrom(choices, 0, 0, enough);
}

function waysFrom(choices: readonly Choices[], at: number, shut: TileSet, enough: number): number {
  const sets = choices[at];
  if (!sets) return 1;
  let ways = 0;
  for (let n = 0; n < sets.length && ways < enough; n++) {
    const set = sets[n] as TileSet;
    if (!(shut & set)) ways += waysFrom(choices, at + 1, shut | set, enough - ways);
  }
  return ways;
}

/** Dice that make a total. Each is drawn from the faces that let those after it make the rest. */
function drawDice(seed: string, total: number): number[] {
  const dice: number[] = [];
  for (let after = PUZZLE_DICE - 1; after >= 0; after--) {
    const rest = total - sum(dice);
    const lowest = Math.max(1, rest - after * DIE_FACES);
    const highest = Math.min(DIE_FACES, rest - after);
    dice.push(lowest + draw(seed, after, highest - lowest + 1));
  }
  return dice;
}

/**
 * Deals twelve cards and seven or eight rolls of three dice, which can shut the box, but not by a
 * rule of thumb. Two dice leave so few choices that keeping the cards which later rolls equal wins
 * nearly always. At level 1, a simple plan such as settling the smallest rolls first may win.
 */
export function dealPuzzle(seed: string, level?: ShutTheBoxLevel): ShutTheBoxDeal {
  checkSeed(seed);
  const chosen = chooseOption('level', level, [1, 2, 3, 4, 5, 6, 7]);
  const [tooMany, fewest] = FEWEST_WAYS.slice(chosen - 1) as [number, number];
  const rules = chosen === 1 ? TURN_RULES : [...PLANNING_RULES, ...TURN_RULES];
  const kept = keepSeed(seed);
  for (let n = 0; ; n++) {
    const totals = drawTotals(kept, n);
    // The first rule alone wins most boxes that can be won, and is quicker than a count.
    if (!totals || rules[0]?.(totals)) continue;
    const ways = countWays(totals, chosen === 1 ? fewest : tooMany);
    if (ways < fewest || ways >= tooMany || rules.some((wins) => wins(totals))) continue;
    const rolls = totals.map((total, at) => drawDice(`${kept}/${n}/${at}`, total));
    return { seed: kept, tiles: 12, oneDie: 'never', scoring: 'golf', foresight: true, rolls };
  }
}
