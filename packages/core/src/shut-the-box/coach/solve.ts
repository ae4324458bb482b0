import { checkOptions, isIntegerIn } from '../../parse.ts';
import { diceAllowed, resolveRules, RULE_NAMES } from '../house-rules.ts';
import { parseTiles } from '../parse.ts';
import { MAX_ROLL, setOf, setsMaking, tilesOf, type TileSet } from '../tile-set.ts';
import type { ShutTheBoxOptions, ShutTheBoxRules } from '../types.ts';
import { difference, outlookFor, type Outlook, type ShutTheBoxAim } from './outlook.ts';

/** Exact answers for one set of rules. `open` lists the open cards, in any order. */
export interface ShutTheBoxSolver {
  /** The chance of shutting the box before the roll, from 0 to 1, when playing to win. */
  winChance(this: void, open: readonly number[]): number;
  /** The mean final score before the roll, when playing for the lowest. */
  expectedScore(this: void, open: readonly number[]): number;
  /**
   * The cards to shut, ascending, or `undefined` for a dead roll. The aim defaults to `'win'`;
   * ties go to the other aim, then to the highest card.
   */
  best(
    this: void,
    open: readonly number[],
    total: number,
    aim?: ShutTheBoxAim,
  ): readonly number[] | undefined;
  /** How many dice to roll. Ties go to the other aim, then to two dice. */
  bestDice(this: void, open: readonly number[], aim?: ShutTheBoxAim): 1 | 2;
}

/** A solved box: the public answers, and the outlook that a review reads. */
interface Solution {
  readonly solver: ShutTheBoxSolver;
  readonly win: Outlook;
}

function solveRules(rules: ShutTheBoxRules): Solution {
  const win = outlookFor(rules, 'win');
  const score = outlookFor(rules, 'score');

  function checked(open: readonly number[]): TileSet {
    const tiles = parseTiles(open, rules.tiles);
    if (tiles) return setOf(tiles);
    throw new RangeError(`The open cards must be different numbers from 1 to ${rules.tiles}.`);
  }

  /** The best of some moves for an aim. A full tie goes to the earliest. */
  function choose<Move>(
    moves: readonly Move[],
    aim: ShutTheBoxAim,
    worth: (outlook: Outlook, move: Move) => number,
  ): Move | undefined {
    if (aim !== 'win' && aim !== 'score') throw new RangeError('The aim must be "win" or "score".');
    const [first, second] = aim === 'win' ? [win, score] : [score, win];
    const gain = (outlook: Outlook, from: Move, to: Move): number =>
      difference(worth(outlook, to), worth(outlook, from));
    return [...moves].sort((a, b) => gain(first, a, b) || gain(second, a, b))[0];
  }

  const solver: ShutTheBoxSolver = {
    winChance: (open) => win.beforeRoll(checked(open)),
    expectedScore: (open) => Math.abs(score.beforeRoll(checked(open))),
    best(open, total, aim = 'win') {
      const board = checked(open);
      if (!isIntegerIn(total, 1, MAX_ROLL)) {
        throw new RangeError(`The total must be a whole number from 1 to ${MAX_ROLL}.`);
      }
      const sets = setsMaking(total, board);
      const best = choose(sets, aim, (outlook, set) => outlook.beforeRoll(board ^ set));
      return best === undefined ? undefined : tilesOf(best);
    },
    bestDice(open, aim = 'win') {
      const board = checked(open);
      const counts = [...diceAllowed(rules, board)].reverse();
      return choose(counts, aim, (outlook, dice) => outlook.withDice(board, dice)) as 1 | 2;
    },
  };
  // Every caller with these rules shares it.
  return { solver: Object.freeze(solver), win };
}

/** Solves a box exactly. It takes the house rules of a deal, and throws for the same mistakes. */
export function solve(options: Partial<ShutTheBoxRules> = {}): ShutTheBoxSolver {
  checkOptions(options, RULE_NAMES);
  return solutionFor(options).solver;
}

const solutions = new Map<string, Solution>();

/** The solution for options, a deal or a view, worked out once for each of the 27 sets of rules. */
export function solutionFor(given: ShutTheBoxOptions): Solution {
  const rules = resolveRules(given);
  const key = JSON.stringify(rules);
  const solution = solutions.get(key) ?? solveRules(rules);
  solutions.set(key, solution);
  return solution;
}
