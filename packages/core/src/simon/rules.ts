import { pick } from '../random.ts';
import { simonPads } from './parse.ts';
import type { SimonAction, SimonDeal, SimonPad, SimonReason, SimonState } from './types.ts';

const triesOf = (deal: SimonDeal): number => (deal.forgiving ? 3 : 1);

export function start(deal: SimonDeal): SimonState {
  return {
    deal,
    phase: 'ready',
    level: 0,
    sequence: [],
    pressed: [],
    player: 0,
    out: [],
    triesLeft: triesOf(deal),
    mistake: null,
    watched: false,
    helped: false,
  };
}

/** The pad that must come next, or `undefined` once the whole sequence has been repeated. */
export function duePad({ deal, sequence, pressed }: SimonState): SimonPad | undefined {
  return sequence.at(deal.mode === 'reverse' ? -1 - pressed.length : pressed.length);
}

export function refuse({ deal, phase }: SimonState, { type }: SimonAction): SimonReason | null {
  const underWay = phase === 'showing' || phase === 'input';
  if (type === 'next') return underWay ? 'round-under-way' : null;
  if (type === 'pause') return underWay ? null : 'nothing-to-pause';
  if (type === 'shown') return phase === 'showing' ? null : 'not-showing';
  if (type === 'timeout' && deal.limitMs === null) return 'no-limit';
  return phase === 'input' ? null : 'not-your-turn';
}

function nextPlayer(players: number, out: readonly number[], player: number): number {
  const next = (player + 1) % players;
  return out.includes(next) ? nextPlayer(players, out, next) : next;
}

function passTurn(state: SimonState): SimonState {
  const { deal, out, player } = state;
  return { ...state, player: nextPlayer(deal.players, out, player), triesLeft: triesOf(deal) };
}

function startRound(state: SimonState): SimonState {
  const { deal, level, sequence } = state;
  // A paused round already has its pad, and so has one to which a player added.
  const grown =
    sequence.length > level ? sequence : [...sequence, pick(deal.seed, level, simonPads)];
  return { ...state, phase: 'showing', sequence: grown, pressed: [], mistake: null };
}

function clearRound(state: SimonState): SimonState {
  const level = state.level + 1;
  const phase = level === state.deal.goal ? 'over' : 'cleared';
  return passTurn({ ...state, phase, level, watched: false });
}

function applyMistake(state: SimonState, pad: SimonPad | null): SimonState {
  const { deal, player } = state;
  const triesLeft = state.triesLeft - 1;
  const mistake = { player, pad };
  const paused: SimonState = { ...state, phase: 'paused', triesLeft, mistake, watched: false };
  if (triesLeft > 0) return paused;
  const out = [...state.out, player];
  return deal.players - out.length > 1
    ? passTurn({ ...paused, out })
    : { ...paused, out, phase: 'over' };
}

function press(state: SimonState, pad: SimonPad): SimonState {
  const { deal, sequence } = state;
  const due = duePad(state);
  const pressed = [...state.pressed, pad];
  if (!due) return clearRound({ ...state, pressed, sequence: pressed });
  if (pad !== due) return applyMistake(state, pad);
  const cleared = pressed.length === sequence.length && deal.mode !== 'add-one';
  return cleared ? clearRound({ ...state, pressed }) : { ...state, pressed };
}

export function apply(state: SimonState, action: SimonAction): SimonState {
  switch (action.type) {
    case 'next':
      return startRound(state);
    case 'shown':
      return { ...state, phase: 'input', watched: true, helped: state.helped || state.watched };
    case 'press':
      return press(state, action.pad);
    case 'pause':
      return { ...state, phase: 'paused', pressed: [] };
    case 'timeout':
      return applyMistake(state, null);
  }
}

/** The last one left of several players. */
export function winner({ deal, out, player }: SimonState): number | null {
  return deal.players > 1 && out.length === deal.players - 1
    ? nextPlayer(deal.players, out, player)
    : null;
}
