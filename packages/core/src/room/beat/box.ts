import { begin, play, type Playthrough } from '../../playthrough.ts';
import { advise } from '../../shut-the-box/coach/advise.ts';
import { pairAt } from '../../shut-the-box/foresight.ts';
import { DIE_FACES, diceAllowed, scoreOf } from '../../shut-the-box/house-rules.ts';
import {
  shutTheBox,
  type ShutTheBoxAction,
  type ShutTheBoxDeal,
  type ShutTheBoxState,
  type ShutTheBoxTypes,
} from '../../shut-the-box/index.ts';
import { tilesOf, tilesUpTo, totalOf } from '../../shut-the-box/tile-set.ts';
import { memo } from '../memo.ts';
import type { BeatGame, Verdict } from './game.ts';
import type { BeatAction, BeatBoard } from './view-types.ts';

const ANSWER_MS = 15_000;

type Box = Playthrough<ShutTheBoxTypes>;
type Best = NonNullable<Extract<BeatBoard, { game: 'shut-the-box' }>['best']>;

interface State {
  readonly box: Box;
  /** The part of the box that they shut themselves. */
  readonly share: number;
  readonly shut: readonly number[];
  /** Whether every roll was theirs to answer, and they did. */
  readonly isOwn: boolean;
}

/** How much of a box has been shut, from 0 to 1. */
export function shareShut(view: ShutTheBoxTypes['view']): number {
  // A digital score grows tenfold with each open card.
  const scale = view.scoring === 'digital' ? Math.log1p : Number;
  return 1 - scale(view.score) / scale(scoreOf(view, tilesUpTo(view.tiles)));
}

/** A beat has no time to choose the dice, so one is rolled wherever it is allowed and is enough. */
function rollFor({ deal, open }: ShutTheBoxState): ShutTheBoxAction {
  const isOne = totalOf(open) <= DIE_FACES && diceAllowed(deal, open).includes(1);
  return isOne ? { type: 'roll', dice: 1 } : { type: 'roll' };
}

const rolled = memo((box: Box): Box => play(shutTheBox, box, rollFor(box.state)));

function judge(before: State, answer: BeatAction | null): Verdict<State> {
  const box = rolled(before.box);
  const view = shutTheBox.view(box.state);
  // A roll that is missed is played with the lowest cards, which is the worst way, and earns nothing.
  const shut = answer?.type === 'shut' ? answer.tiles : view.choices.at(-1);
  if (!shut)
    return {
      state: { ...before, box, shut: [] },
      mark: view.status === 'won' ? 'shut-box' : 'stuck',
    };
  const after = play(shutTheBox, box, { type: 'shut', tiles: shut });
  if (!answer) return { state: { ...before, box: after, shut, isOwn: false }, mark: 'missed' };
  const share = before.share + shareShut(shutTheBox.view(after.state)) - shareShut(view);
  return {
    state: { ...before, box: after, shut, share },
    mark: after.state.open ? 'shut' : 'shut-box',
  };
}

const bestPlay = memo((deal: ShutTheBoxDeal): Best => {
  const known = new Map<string, Best>();
  function search(before: ShutTheBoxState): Best {
    const key = `${before.rolls} ${before.open}`;
    const state = shutTheBox.reduce(before, rollFor(before));
    const { choices, dice, open, score } = shutTheBox.view(state);
    const best =
      known.get(key) ??
      choices.reduce<Best>(
        (least, tiles) => {
          const rest = search(shutTheBox.reduce(state, { type: 'shut', tiles }));
          return rest.score < least.score
            ? { ...rest, turns: [{ dice, tiles }, ...rest.turns] }
            : least;
        },
        { score, open, turns: [] },
      );
    known.set(key, best);
    return best;
  }
  return search(shutTheBox.start(deal));
});

const pointsOf = ({ share }: State): number => Math.round(100 * share);

export const boxBeats: BeatGame<ShutTheBoxDeal, object, State> = {
  hidesPoints: false,
  answerMs: () => ANSWER_MS,
  total: () => null,
  openBoard: () => ({}),
  isOver: (_scene, states) => states.every(({ box }) => box.state.phase === 'over'),

  begin(deal, closed) {
    let state: State = { box: begin(shutTheBox, deal), share: 0, shut: [], isOwn: true };
    for (let beat = 0; beat < closed; beat++) ({ state } = judge(state, null));
    return state;
  },
  may: (_scene, { box }) => (rolled(box).state.phase === 'shut' ? ['shut'] : []),
  refuse: (_scene, { box }, action) =>
    action.type === 'shut' ? shutTheBox.refusal(rolled(box).state, action) : null,
  judge: (_scene, state, answer) => judge(state, answer),
  score(_deal, state) {
    const { score } = shutTheBox.view(state.box.state);
    return { status: score === 0 ? 'won' : 'lost', points: pointsOf(state), figure: score };
  },
  feats: (state) => ({ 'luckiest-box': pointsOf(state) }),
  playthrough: (_deal, { box, isOwn }) => (isOwn ? box : undefined),

  view: ({ deal, number, step }) => ({
    game: 'shut-the-box',
    tiles: deal.tiles,
    dice: step === 'intro' ? [] : pairAt(deal.seed, number - 1),
    best: step === 'reveal' ? bestPlay(deal) : null,
  }),
  doneMark: ({ box }) => (box.state.open ? 'stuck' : 'shut-box'),
  row: ({ box: { deal, state }, shut }) => ({
    open: tilesOf(state.open),
    shut,
    score: scoreOf(deal, state.open),
  }),
  own({ step }, { box }) {
    const { dice, total, choices } = shutTheBox.view((step === 'answer' ? rolled(box) : box).state);
    return { dice, total, choices };
  },
  hint(_scene, { box }) {
    const advice = advise(shutTheBox.view(rolled(box).state), 'score');
    return advice?.type === 'shut' ? { tiles: advice.tiles } : null;
  },
};
