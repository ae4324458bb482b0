import { pick } from '../../random.ts';
import { simonPads } from '../../simon/parse.ts';
import type { SimonCue, SimonDeal, SimonPad } from '../../simon/types.ts';
import { simonCues } from '../../simon/view.ts';
import { blankMark, isClosed, type BeatGame, type Scene } from './game.ts';

const BEATS = 8;
const FIRST_LENGTH = 3;
/** The part of a beat's points that is for making no slip. */
const CLEAN_BONUS = 0.3;
/** Time to look down from the big screen, and for each press. */
const ANSWER_MS = 8000;
const PRESS_MS = 1200;
/** The pads open this long after the last light. */
const AFTER_CUES_MS = 400;

interface State {
  readonly share: number;
  readonly right: number;
  readonly clean: number;
  readonly longest: number;
  readonly isForgiven: boolean;
}

const lengthOf = ({ number }: Scene<SimonDeal>): number => FIRST_LENGTH + number - 1;

const sequenceOf = (scene: Scene<SimonDeal>): SimonPad[] =>
  Array.from({ length: lengthOf(scene) }, (_, n) => pick(scene.deal.seed, n, simonPads));

const cuesOf = (scene: Scene<SimonDeal>): SimonCue[] =>
  simonCues(sequenceOf(scene), scene.deal.pace);

export const simonBeats: BeatGame<SimonDeal, object, State> = {
  hidesPoints: false,
  answerMs: (scene) => ANSWER_MS + PRESS_MS * lengthOf(scene),
  watchMs(scene) {
    const { at, ms } = cuesOf(scene).at(-1) as SimonCue;
    return at + ms + AFTER_CUES_MS;
  },
  total: () => BEATS,
  openBoard: () => ({}),
  isOver: ({ number }) => number === BEATS,

  begin: () => ({ share: 0, right: 0, clean: 0, longest: 0, isForgiven: false }),
  may: () => ['pads', 'pass'],
  refuse: (scene, _state, action) =>
    action.type === 'pads' && action.pads.length > lengthOf(scene) ? 'too-long' : null,
  judge(scene, before, answer, hand) {
    if (answer?.type !== 'pads') return { state: { ...before, right: 0 }, mark: blankMark(answer) };
    const wanted = scene.deal.mode === 'reverse' ? sequenceOf(scene).reverse() : sequenceOf(scene);
    const { length } = wanted;
    const slips = [...wanted.keys()].filter((at) => answer.pads[at] !== wanted[at]);
    // The helping hand is spent only where it makes a beat clean.
    const isForgiven = hand && !before.isForgiven && slips.length === 1;
    const right = isForgiven ? length : (slips[0] ?? length);
    const isClean = right === length;
    const earned = isClean ? 1 : ((1 - CLEAN_BONUS) * right) / length;
    const state = {
      share: before.share + earned / BEATS,
      right,
      clean: before.clean + Number(isClean),
      longest: slips.length === 0 ? length : before.longest,
      isForgiven: before.isForgiven || isForgiven,
    };
    return { state, mark: isForgiven ? 'forgiven' : isClean ? 'clean' : 'slip' };
  },
  score: (_deal, { share, clean }) => ({
    status: clean === BEATS ? 'won' : 'lost',
    points: Math.round(100 * share),
    figure: clean,
  }),
  feats: ({ longest }) => ({ 'best-memory': longest }),

  view: (scene) => ({
    game: 'simon',
    length: lengthOf(scene),
    reverse: scene.deal.mode === 'reverse',
    cues: scene.step === 'watch' ? cuesOf(scene) : [],
    sequence: isClosed(scene) ? sequenceOf(scene) : null,
  }),
  publicMark: (mark) => (mark === 'forgiven' ? 'clean' : mark),
  row: ({ right }) => ({ right }),
};
