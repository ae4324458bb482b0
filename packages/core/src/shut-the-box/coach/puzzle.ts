import { replay } from '../../playthrough.ts';
import { turnsAt, wayCounter } from '../foresight.ts';
import { shutTheBox } from '../game.ts';
import { setOf, tilesOf } from '../tile-set.ts';
import type {
  ShutTheBoxDeal,
  ShutTheBoxMove,
  ShutTheBoxState,
  ShutTheBoxTurn,
  ShutTheBoxView,
} from '../types.ts';

/** What can still be done in a box whose rolls are known. */
export interface ShutTheBoxPlan {
  /** How many different lines of play shut the box from here, without taking a turn back. */
  readonly ways: number;
  /** One of them, from the present turn on; `[]` if there is none. */
  readonly solution: readonly ShutTheBoxTurn[];
  /** The next move of the solution, or `undo` if there is none; `null` once the game is over. */
  readonly hint: ShutTheBoxMove | null;
}

/** A look back at a box whose rolls were known. */
export interface ShutTheBoxPuzzleReview {
  /** How many ways to win there were at the start. */
  readonly ways: number;
  /** The turns that were not taken back, each with the `ways` that it left. A dead roll shuts none. */
  readonly turns: readonly (ShutTheBoxTurn & { readonly ways: number })[];
  /** The place in `turns` of the one that made the box unwinnable, or `null`. */
  readonly lostAt: number | null;
  /** A whole solution, which follows the player's own turns for as long as they could win. */
  readonly solution: readonly ShutTheBoxTurn[];
}

/** Solves a box with `foresight` exactly, from its view. It throws for a box without. */
export function solvePuzzle(view: ShutTheBoxView): ShutTheBoxPlan {
  if (!view.foresight) throw new RangeError('The box was not dealt with "foresight".');
  if (view.phase === 'over')
    return { ways: Number(view.status === 'won'), solution: [], hint: null };

  const waysFrom = wayCounter(view, view.upcoming);
  const isRolled = view.phase === 'shut';
  const open = setOf(view.open);
  const present = view.choices.map((tiles) => ({ dice: view.dice, tiles }));
  const ways = isRolled
    ? present.reduce((total, { tiles }) => total + waysFrom(open ^ setOf(tiles), 0), 0)
    : waysFrom(open, 0);
  if (ways === 0) return { ways, solution: [], hint: { type: 'undo' } };

  const solution: ShutTheBoxTurn[] = [];
  // The roll on the table comes before the first of those to come.
  for (let left = open, at = isRolled ? -1 : 0; left; at++) {
    const turns = at < 0 ? present : turnsAt(view, left, view.upcoming[at]);
    const turn = turns.find(({ tiles }) => waysFrom(left ^ setOf(tiles), at + 1)) as ShutTheBoxTurn;
    solution.push(turn);
    left ^= setOf(turn.tiles);
  }
  const { dice, tiles } = solution[0] as ShutTheBoxTurn;
  const hint: ShutTheBoxMove = isRolled
    ? { type: 'shut', tiles }
    : { type: 'roll', dice: dice.length === 1 ? 1 : 2 };
  return { ways, solution, hint };
}

/** Reviews a game with `foresight`, finished or not. Refused actions count for nothing. */
export function reviewPuzzle(
  deal: ShutTheBoxDeal,
  actions: readonly ShutTheBoxMove[],
): ShutTheBoxPuzzleReview {
  // The latest state at each count of rolls. Taking a turn back drops those that came after.
  let line: ShutTheBoxState[] = [];
  for (const state of replay(shutTheBox, deal, actions))
    line = [...line.slice(0, state.rolls), state];
  const plans = line.map((state) => solvePuzzle(shutTheBox.view(state)));
  const played = line.slice(1).map(({ dice, open }, at) => ({
    dice,
    tiles: tilesOf((line[at] as ShutTheBoxState).open ^ open),
  }));
  const turns = played.map((turn, at) => ({
    ...turn,
    ways: (plans[at + 1] as ShutTheBoxPlan).ways,
  }));
  const lostAt = turns.findIndex(({ ways }) => ways === 0);
  const sound = turns.filter(({ ways, tiles }) => ways > 0 && tiles.length > 0).length;
  return {
    ways: (plans[0] as ShutTheBoxPlan).ways,
    turns,
    lostAt: lostAt < 0 ? null : lostAt,
    solution: [...played.slice(0, sound), ...(plans[sound] as ShutTheBoxPlan).solution],
  };
}
