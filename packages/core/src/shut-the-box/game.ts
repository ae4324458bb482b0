import { defineGame, type Game } from '../game.ts';
import { checkOptions, chooseOption, isRecord } from '../parse.ts';
import { keepSeed } from '../random.ts';
import { pairAt, rollsFrom, turnsAt, winnable } from './foresight.ts';
import { diceAllowed, ONE_DIE, resolveRules, RULE_NAMES, scoreOf } from './house-rules.ts';
import { parseAction, parseDeal } from './parse.ts';
import { choicesFor, contains, setOf, sum, tilesOf, tilesUpTo, totalOf } from './tile-set.ts';
import type {
  ShutTheBoxMove,
  ShutTheBoxReason,
  ShutTheBoxState,
  ShutTheBoxTurn,
  ShutTheBoxTypes,
  ShutTheBoxView,
} from './types.ts';

function refuse(state: ShutTheBoxState, action: ShutTheBoxMove): ShutTheBoxReason | null {
  if (action.type === 'undo') return state.turns?.length ? null : 'nothing-to-undo';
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

function roll(state: ShutTheBoxState, wanted: 1 | 2 = 2): ShutTheBoxState {
  const { deal, open, rolls } = state;
  const pair = pairAt(deal.seed, rolls);
  const rollsTwo = wanted === 2 && diceAllowed(deal, open) !== ONE_DIE;
  const dice = deal.rolls?.[rolls] ?? (rollsTwo ? pair : [pair[0]]);
  const phase = choicesFor(sum(dice), open).length > 0 ? 'shut' : 'over';
  // Only a puzzle has more fields. Spreading every state would halve the speed of simulated play.
  const after = { deal, phase, open, dice, rolls: rolls + 1 } as const;
  return deal.foresight ? { ...state, ...after } : after;
}

function shut(state: ShutTheBoxState, tiles: readonly number[]): ShutTheBoxState {
  const { deal, dice, rolls, turns = [] } = state;
  const open = state.open & ~setOf(tiles);
  const after = { deal, phase: open ? 'roll' : 'over', open, dice, rolls } as const;
  return deal.foresight
    ? { ...state, ...after, turns: [...turns, { dice, tiles: tilesOf(setOf(tiles)) }] }
    : after;
}

function undo({ deal, open, turns = [], undos = 0 }: ShutTheBoxState): ShutTheBoxState {
  const { dice, tiles } = turns.at(-1) as ShutTheBoxTurn;
  return {
    deal,
    phase: 'shut',
    open: open | setOf(tiles),
    dice,
    rolls: turns.length,
    turns: turns.slice(0, -1),
    undos: undos + 1,
  };
}

function view(state: ShutTheBoxState): ShutTheBoxView {
  const { deal, phase, open, dice, rolls, turns = [], undos = 0 } = state;
  const { foresight = false } = deal;
  const total = sum(dice);
  const ending = open ? 'lost' : 'won';
  const looksAhead = foresight && phase !== 'over';
  const upcoming = looksAhead
    ? rollsFrom(deal, rolls, totalOf(open) - (phase === 'shut' ? total : 0))
    : [];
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
    foresight,
    upcoming,
    turns,
    undos,
    stuck: foresight && phase === 'roll' && turnsAt(deal, open, upcoming[0]).length === 0,
  };
}

/** Shut the Box: roll, then shut open cards that add up to the roll, until none is left. */
export const shutTheBox: Game<ShutTheBoxTypes> = /* @__PURE__ */ defineGame<ShutTheBoxTypes>({
  id: 'shut-the-box',
  rules: 2,
  rulesOf: ({ foresight }) => (foresight ? 2 : 1),
  deal(seed, options = {}) {
    checkOptions(options, [...RULE_NAMES, 'foresight']);
    const { tiles, oneDie, scoring } = resolveRules(options);
    const foresight = chooseOption('foresight', options.foresight, [false, true]);
    const deal = { seed: keepSeed(seed), tiles, oneDie, scoring };
    return foresight ? winnable({ ...deal, foresight }) : deal;
  },
  start: (deal) => ({ deal, phase: 'roll', open: tilesUpTo(deal.tiles), dice: [], rolls: 0 }),
  isOver: (state) => state.phase === 'over',
  refuse,
  apply(state, action) {
    if (action.type === 'undo') return undo(state);
    return action.type === 'roll' ? roll(state, action.dice) : shut(state, action.tiles);
  },
  view,
  parseDeal,
  parseAction: (raw) =>
    isRecord(raw) && raw.type === 'undo' ? { type: 'undo' } : parseAction(raw),
});
