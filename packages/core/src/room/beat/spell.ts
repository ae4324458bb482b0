import { formsOf } from '../../forms.ts';
import { begin, play } from '../../playthrough.ts';
import {
  spell,
  type SpellAction,
  type SpellDeal,
  type SpellState,
  type SpellTry,
  type SpellWord,
} from '../../spell/index.ts';
import { blankMark, type BeatGame, type Scene } from './game.ts';
import { isShowable, slipsBetween } from './guessing.ts';
import type { BeatBoard, BeatMark } from './view-types.ts';

const ANSWER_MS = 20_000;
/** The time to read a word before it is covered, and more for each letter. */
const LOOK_MS = 3000;
const LOOK_LETTER_MS = 150;

type Board = Pick<Extract<BeatBoard, { game: 'spell' }>, 'spelt'>;

interface State {
  /** Only the words that they answered, so that a latecomer is not marked wrong for the rest. */
  readonly words: readonly SpellWord[];
  readonly actions: readonly SpellAction[];
  readonly right: number;
  readonly isForgiven: boolean;
}

const wordOf = ({ deal, number }: Scene<SpellDeal, Board>): SpellWord =>
  deal.words[number - 1] as SpellWord;

/** A round of the beat's word alone, so that the game's own rules prompt it and mark it. */
const startOf = (scene: Scene<SpellDeal, Board>): SpellState =>
  spell.start({ ...scene.deal, words: [wordOf(scene)] });

const isRight = (mark: BeatMark | null): boolean => mark === 'right' || mark === 'forgiven';

export const spellBeats: BeatGame<SpellDeal, Board, State> = {
  hidesPoints: true,
  showsSlips: true,
  answerMs: () => ANSWER_MS,
  watchMs: (scene) =>
    spell.view(startOf(scene)).prompt === 'look'
      ? LOOK_MS + LOOK_LETTER_MS * wordOf(scene).text.length
      : 0,
  total: ({ deal }) => deal.words.length,
  openBoard: () => ({ spelt: [] }),
  turnBoard(scene, answers) {
    const right = answers.filter(({ mark }) => isRight(mark)).length;
    return {
      spelt: [...scene.board.spelt, { word: wordOf(scene).text, right, of: answers.length }],
    };
  },
  isOver: ({ deal, number }) => number === deal.words.length,

  begin: () => ({ words: [], actions: [], right: 0, isForgiven: false }),
  may: () => ['guess', 'pass'],
  refuse: (scene, _state, action) =>
    action.type === 'guess'
      ? spell.refusal(startOf(scene), { type: 'answer', text: action.text })
      : null,
  judge(scene, before, answer, hand) {
    if (!answer) return { state: before, mark: blankMark(answer) };
    const action: SpellAction =
      answer.type === 'guess' ? { type: 'answer', text: answer.text } : { type: 'pass' };
    const state = {
      ...before,
      words: [...before.words, wordOf(scene)],
      actions: [...before.actions, action],
    };
    if (answer.type !== 'guess') return { state, mark: blankMark(answer) };
    const { right, word, typed } = spell.view(spell.reduce(startOf(scene), action))
      .last as SpellTry;
    if (right) return { state: { ...state, right: state.right + 1 }, mark: 'right' };
    const slips = Math.min(
      ...formsOf(word, scene.deal.language).map((form) =>
        slipsBetween(typed.toLowerCase(), form.toLowerCase()),
      ),
    );
    if (hand && !state.isForgiven && slips <= 1) {
      return { state: { ...state, right: state.right + 1, isForgiven: true }, mark: 'forgiven' };
    }
    // What is nothing like the word is no slip, and may be meant for the class to read.
    const isShown = slips <= word.length / 2 && isShowable(typed, word);
    return {
      state,
      mark: 'wrong',
      wrongGuess: isShown ? { text: typed, isHeld: false } : undefined,
    };
  },
  score: ({ words }, { right }) => ({
    status: right === words.length ? 'won' : 'lost',
    points: Math.round((100 * right) / words.length),
    figure: right,
  }),
  feats: ({ right, isForgiven }) => ({ 'best-speller': right - Number(isForgiven) }),
  playthrough: (deal, { words, actions }) =>
    words.length > 0
      ? actions.reduce(
          (round, action) => play(spell, round, action),
          begin(spell, { ...deal, words }),
        )
      : undefined,

  view(scene) {
    const { step, board } = scene;
    const { prompt, language, direction, accents, capitals, clue, word, sentence } = spell.view(
      startOf(scene),
    );
    const isGiven = step === (prompt === 'look' ? 'watch' : 'answer');
    return {
      game: 'spell',
      prompt,
      language,
      direction,
      accents,
      capitals,
      clue: step === 'intro' ? null : clue,
      word: isGiven ? word : null,
      sentence: isGiven ? sentence : null,
      spelt: board.spelt,
    };
  },
  publicMark: (mark) => (mark === 'missed' ? mark : 'answered'),
  hint(scene) {
    const { hint } = spell.view(spell.reduce(startOf(scene), { type: 'hint' }));
    return hint && { letters: hint };
  },
};
