import { defineGame, type Game } from '../game.ts';
import { deal, parseAction, parseDeal } from './parse.ts';
import { apply, refuse, start } from './rules.ts';
import type { SimonTypes } from './types.ts';
import { view } from './view.ts';

export { simonCues } from './view.ts';
export { simonPads } from './parse.ts';
export type * from './types.ts';

/** Simon: watch a growing sequence of lights, and repeat it. */
export const simon: Game<SimonTypes> = /* @__PURE__ */ defineGame<SimonTypes>({
  id: 'simon',
  rules: 1,
  deal,
  start,
  isOver: (state) => state.phase === 'over',
  refuse,
  apply,
  view,
  parseDeal,
  parseAction,
});
