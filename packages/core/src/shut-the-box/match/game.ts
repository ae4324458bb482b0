import { defineGame, type Game } from '../../game.ts';
import { isRecord } from '../../parse.ts';
import { shutTheBox } from '../game.ts';
import { resolveRules } from '../house-rules.ts';
import { parseAction } from '../parse.ts';
import { sum } from '../tile-set.ts';
import type { ShutTheBoxReason, ShutTheBoxState } from '../types.ts';
import { deal, parseDeal } from './deal.ts';
import type {
  ShutTheBoxMatchAction,
  ShutTheBoxMatchDeal,
  ShutTheBoxMatchReason,
  ShutTheBoxMatchState,
  ShutTheBoxMatchTypes,
  ShutTheBoxMatchView,
} from './types.ts';

/** Each box has dice of its own, since everyone watches the boxes that come before theirs. */
function openBox(match: ShutTheBoxMatchDeal, number: number): ShutTheBoxState {
  return shutTheBox.start(shutTheBox.deal(`${match.seed}/${number}`, resolveRules(match)));
}

function isOver({ deal: { players, rounds }, earlier, box }: ShutTheBoxMatchState): boolean {
  return box.phase === 'over' && earlier.length + 1 === players.length * rounds;
}

function refuse(
  { box }: ShutTheBoxMatchState,
  action: ShutTheBoxMatchAction,
): ShutTheBoxMatchReason | null {
  if (box.phase === 'over') return action.type === 'pass' ? null : 'box-finished';
  if (action.type === 'pass') return 'box-unfinished';
  return shutTheBox.refusal(box, action) as ShutTheBoxReason | null;
}

function apply(state: ShutTheBoxMatchState, action: ShutTheBoxMatchAction): ShutTheBoxMatchState {
  if (action.type !== 'pass') return { ...state, box: shutTheBox.reduce(state.box, action) };
  const earlier = [...state.earlier, shutTheBox.view(state.box).score];
  return { ...state, earlier, box: openBox(state.deal, earlier.length) };
}

function view(state: ShutTheBoxMatchState): ShutTheBoxMatchView {
  const { earlier } = state;
  const seats = state.deal.players.length;
  const box = shutTheBox.view(state.box);
  const finished = box.phase === 'over' ? [...earlier, box.score] : earlier;
  const players = state.deal.players.map((player, seat) => {
    const scores = finished.filter((_, number) => number % seats === seat);
    return { ...player, scores, total: sum(scores) };
  });
  const lowest = Math.min(...players.map(({ total }) => total));
  const winners = isOver(state) ? players.filter(({ total }) => total === lowest) : [];
  const ending = winners.every(({ computer }) => computer) ? 'lost' : 'won';
  return {
    status: isOver(state) ? ending : 'playing',
    rounds: state.deal.rounds,
    round: Math.floor(earlier.length / seats) + 1,
    seat: earlier.length % seats,
    box,
    players,
    winners: winners.map((winner) => players.indexOf(winner)),
  };
}

/** A pass-and-play match: in each round every player plays a box, and the lowest total wins. */
export const shutTheBoxMatch: Game<ShutTheBoxMatchTypes> =
  /* @__PURE__ */ defineGame<ShutTheBoxMatchTypes>({
    id: 'shut-the-box/match',
    rules: 1,
    deal,
    start: (match) => ({ deal: match, earlier: [], box: openBox(match, 0) }),
    isOver,
    refuse,
    apply,
    view,
    parseDeal,
    parseAction: (raw) =>
      isRecord(raw) && raw.type === 'pass' ? { type: raw.type } : parseAction(raw),
  });
