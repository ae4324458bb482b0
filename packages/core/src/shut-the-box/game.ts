import { defineGame, type Game } from '../game.ts';
import { checkOptions } from '../options.ts';
import { draw } from '../random.ts';
import { keepSeed } from '../seed.ts';
import {
  DIE_FACES,
  diceAllowed,
  ONE_DIE,
  resolveRules,
  RULE_NAMES,
  scoreOf,
} from './house-rules.ts';
import { parseAction, parseDeal } from './parse.ts';
import { choicesFor, contains, setOf, sum, tilesOf, tilesUpTo } from './tile-set.ts';
import type {
  ShutTheBoxAction,
  ShutTheBoxReason,
  ShutTheBoxState,
  ShutTheBoxTypes,
  ShutTheBoxView,
} from './types.ts';

function refuse(state: ShutTheBoxState, action: ShutTheBoxAction): ShutTheBoxReason | null {
  if (action.type === 'roll') {
    if (state.phase !== 'roll') return 'already-rolled';
    // Two is the default, so asking for it is never wrong: it rolls one die where that is forced.
    const isAllowed = action.dice !== 1 || diceAllowed(state.deal, state.open).includes(1);
    return isAllowed ? null : 'dice-not-allowed';
  }
  if (state.phase !== 'shut') return 'not-rolled';
  if (action.tiles.length === 0) return 'no-tiles';
  if (!contains(state.open, setOf(action.tiles))) return 'tile-not-open';
  return sum(action.tiles) === sum(state.dice) ? null : 'wrong-sum';
}

function roll({ deal, open, rolls }: ShutTheBoxState, wanted: 1 | 2 = 2): ShutTheBoxState {
  // A whole pair is drawn even for one die, so that later rolls do not depend on the play.
  const pair = draw(deal.seed, rolls, DIE_FACES * DIE_FACES);
  const first = Math.floor(pair / DIE_FACES) + 1;
  const rollsTwo = wanted === 2 && diceAllowed(deal, open) !== ONE_DIE;
  const dice = rollsTwo ? [first, (pair % DIE_FACES) + 1] : [first];
  const phase = choicesFor(sum(dice), open).length > 0 ? 'shut' : 'over';
  return { deal, phase, open, dice, rolls: rolls + 1 };
}

function shut(
  { deal, open, dice, rolls }: ShutTheBoxState,
  tiles: readonly number[],
): ShutTheBoxState {
  const left = open & ~setOf(tiles);
  return { deal, phase: left ? 'roll' : 'over', open: left, dice, rolls };
}

function view({ deal, phase, open, dice, rolls }: ShutTheBoxState): ShutTheBoxView {
  const total = sum(dice);
  const ending = open ? 'lost' : 'won';
  return {
    status: phase === 'over' ? ending : 'playing',
    phase,
    tiles: deal.tiles,
    oneDie: deal.oneDie,
    scoring: deal.scoring,
    open: tilesOf(open),
    dice,
    total,
    rolls,
    diceAllowed: diceAllowed(deal, open),
    choices: phase === 'shut' ? choicesFor(total, open) : [],
    score: scoreOf(deal, open),
  };
}

/** Shut the Box: roll, then shut open cards that add up to the roll, until none is left. */
export const shutTheBox: Game<ShutTheBoxTypes> = /* @__PURE__ */ defineGame<ShutTheBoxTypes>({
  id: 'shut-the-box',
  rules: 1,
  deal(seed, options = {}) {
    checkOptions(options, RULE_NAMES);
    const { tiles, oneDie, scoring } = resolveRules(options);
    return { seed: keepSeed(seed), tiles, oneDie, scoring };
  },
  start: (deal) => ({ deal, phase: 'roll', open: tilesUpTo(deal.tiles), dice: [], rolls: 0 }),
  isOver: (state) => state.phase === 'over',
  refuse,
  apply: (state, action) =>
    action.type === 'roll' ? roll(state, action.dice) : shut(state, action.tiles),
  view,
  parseDeal,
  parseAction,
});
