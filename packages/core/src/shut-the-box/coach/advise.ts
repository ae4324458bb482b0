import { shutTheBox } from '../game.ts';
import { setOf } from '../tile-set.ts';
import type { ShutTheBoxAction, ShutTheBoxDeal, ShutTheBoxView } from '../types.ts';
import type { ShutTheBoxAim } from './outlook.ts';
import { solvePuzzle } from './puzzle.ts';
import { solutionFor } from './solve.ts';

/** The best next action, judged from what a player can see; `undefined` once the game is over. */
export function advise(view: ShutTheBoxView, aim?: ShutTheBoxAim): ShutTheBoxAction | undefined {
  const planned = view.foresight ? solvePuzzle(view).hint : null;
  if (planned && planned.type !== 'undo') return planned;
  // The solver knows nothing of three dice. Such a box is lost by now, so any cards will do.
  if (view.dice.length > 2 && view.phase !== 'roll')
    return view.choices[0] && { type: 'shut', tiles: view.choices[0] };
  const { solver } = solutionFor(view);
  if (view.phase === 'roll') return { type: 'roll', dice: solver.bestDice(view.open, aim) };
  const tiles = solver.best(view.open, view.total, aim);
  return tiles && { type: 'shut', tiles };
}

/** The chance of shutting the box from a view in any phase, with the best play from there on. */
export function chanceNow(view: ShutTheBoxView): number {
  if (view.foresight) return Math.sign(solvePuzzle(view).ways);
  const { win } = solutionFor(view);
  const open = setOf(view.open);
  return view.phase === 'roll' ? win.beforeRoll(open) : win.afterRoll(open, view.total);
}

/** Plays a deal to its end on the coach's advice, which knows only the dice that the view shows. */
export function playPerfectly(deal: ShutTheBoxDeal, aim?: ShutTheBoxAim): ShutTheBoxAction[] {
  const actions: ShutTheBoxAction[] = [];
  let state = shutTheBox.start(deal);
  for (let action; (action = advise(shutTheBox.view(state), aim));) {
    actions.push(action);
    state = shutTheBox.reduce(state, action);
  }
  return actions;
}
