import { replay } from '../../playthrough.ts';
import { shutTheBox } from '../game.ts';
import { sum, tilesOf } from '../tile-set.ts';
import type { ShutTheBoxDeal, ShutTheBoxMove, ShutTheBoxState } from '../types.ts';
import { difference } from './outlook.ts';
import { solutionFor } from './solve.ts';

/** One turn, weighed in chance of winning (from 0 to 1). */
export interface ShutTheBoxStep {
  /** Where the turn's roll is in the list of actions. */
  readonly at: number;
  /** The cards that were open before the roll. */
  readonly open: readonly number[];
  /** What was rolled. */
  readonly dice: readonly number[];
  /** The cards that were shut: none after a dead roll, or while the turn is unfinished. */
  readonly shut: readonly number[];
  /** What the roll gave or took. */
  readonly luck: number;
  /** What the choices of dice and cards cost: never above zero, and exactly zero for best play. */
  readonly skill: number;
  /** The chance of winning after the turn. */
  readonly chance: number;
  /** The number of dice that would have been better, or `null` if the choice cost nothing. */
  readonly betterDice: 1 | 2 | null;
  /** The cards that would have been better, or `null` if the choice cost nothing. */
  readonly betterTiles: readonly number[] | null;
}

/** A game told as luck and skill. For a finished one, `start` plus all of both is 1 or 0. */
export interface ShutTheBoxReview {
  /** The chance of winning before the first roll. */
  readonly start: number;
  /** One step for each turn. */
  readonly steps: readonly ShutTheBoxStep[];
}

function weighTurn(at: number, rolled: ShutTheBoxState, end: ShutTheBoxState): ShutTheBoxStep {
  const { solver, win } = solutionFor(rolled.deal);
  const open = tilesOf(rolled.open);
  const total = sum(rolled.dice);
  const withDice = win.withDice(rolled.open, rolled.dice.length);
  const afterRoll = win.afterRoll(rolled.open, total);
  const chance = end === rolled ? afterRoll : win.beforeRoll(end.open);
  const diceSkill = difference(withDice, win.beforeRoll(rolled.open));
  const tileSkill = difference(chance, afterRoll);
  return {
    at,
    open,
    dice: rolled.dice,
    shut: tilesOf(rolled.open ^ end.open),
    luck: difference(afterRoll, withDice),
    skill: diceSkill + tileSkill,
    chance,
    betterDice: diceSkill < 0 ? solver.bestDice(open) : null,
    betterTiles: tileSkill < 0 ? (solver.best(open, total) as readonly number[]) : null,
  };
}

/**
 * Tells luck from skill in a game, finished or not. Refused actions count for nothing. A game with
 * `foresight` has no luck in it: see `reviewPuzzle`. It throws for a deal with `rolls`.
 */
export function review(deal: ShutTheBoxDeal, actions: readonly ShutTheBoxMove[]): ShutTheBoxReview {
  if (deal.rolls)
    throw new RangeError('A deal with "rolls" has no luck to weigh: use reviewPuzzle.');
  const states = replay(shutTheBox, deal, actions);
  const turns = new Map<number, { at: number; rolled: ShutTheBoxState; end: ShutTheBoxState }>();
  states.slice(1).forEach((state, at) => {
    if (state.rolls === 0) return;
    // A turn taken back takes the one after it along.
    turns.delete(state.rolls + 1);
    turns.set(state.rolls, { at, rolled: state, ...turns.get(state.rolls), end: state });
  });
  return {
    start: solutionFor(deal).win.beforeRoll(shutTheBox.start(deal).open),
    steps: [...turns.values()].map(({ at, rolled, end }) => weighTurn(at, rolled, end)),
  };
}
