import { fits } from '../../proverb/guess.ts';
import { proverb, type ProverbDeal, type ProverbView } from '../../proverb/index.ts';
import { isClosed, type BeatGame } from './game.ts';
import { byVotes, guessingGame, type Guesser } from './guessing.ts';

/** The part of the letters that is turned before the first beat, and after each. */
const SHARE = 0.16;
const MEANING_BEAT = 4;

interface Board {
  readonly view: ProverbView;
  readonly turned: readonly number[];
}

const viewOf = (deal: ProverbDeal, flipped: readonly number[]): ProverbView =>
  proverb.view({ ...proverb.start(deal), flipped });

const hiddenIn = ({ cells }: ProverbView): number[] =>
  cells.flatMap(({ kind }, index) => (kind === 'hidden' ? [index] : []));

function turn(deal: ProverbDeal, view: ProverbView, votes: readonly number[], seed: string): Board {
  const hidden = hiddenIn(view);
  // The last letter is never turned, so that there is always something to work out.
  const count = Math.min(
    Math.ceil(SHARE * (hidden.length + view.flipped.length)),
    hidden.length - 1,
  );
  const turned = byVotes(hidden, votes, seed).slice(0, count);
  return { view: viewOf(deal, [...view.flipped, ...turned]), turned };
}

export const proverbBeats: BeatGame<ProverbDeal, Board, Guesser> = /* @__PURE__ */ guessingGame<
  ProverbDeal,
  Board
>({
  // Fewer than a word's, since in a class nearly every beat runs over for someone who is typing.
  beats: 5,
  asksFor: 'cell',
  hasNearly: true,
  answerOf: (deal) => deal.proverb,
  mustFit: (deal) => deal.mustFit === true,
  fits: ({ view }, text) => fits(view, text),
  refuseAsk({ board }, action) {
    const cell = action.type === 'cell' ? board.view.cells[action.index] : undefined;
    if (cell?.kind === 'hidden') return null;
    return cell?.kind === 'shown' ? 'already-shown' : 'empty-cell';
  },
  openBoard: (deal, seed) => ({ ...turn(deal, viewOf(deal, []), [], seed), turned: [] }),
  turn({ deal, board, seed, number }, answers) {
    const votes = answers.flatMap((answer) => (answer.type === 'cell' ? [answer.index] : []));
    return turn(deal, board.view, votes, `${seed} ${number}`);
  },
  view(scene) {
    const { deal, board, step, number } = scene;
    const isRevealed = step === 'reveal';
    const view = isRevealed ? proverb.view({ ...proverb.start(deal), status: 'won' }) : board.view;
    const { cells, runsOn, language, direction, mustFit, clue } = view;
    const isLate = number + Number(isClosed(scene)) >= MEANING_BEAT;
    const meaning = isLate || isRevealed ? scene.meaning : null;
    return {
      game: 'proverb',
      cells,
      runsOn,
      language,
      direction,
      mustFit,
      clue,
      meaning,
      turned: board.turned,
    };
  },
  /** The meaning, and the first letter of each word. */
  hint({ deal, board: { view }, meaning }) {
    const startsWord = (index: number): boolean =>
      (view.cells[index - 1]?.kind ?? 'empty') === 'empty';
    const firsts = hiddenIn(view).slice(0, -1).filter(startsWord);
    return { cells: viewOf(deal, [...view.flipped, ...firsts]).cells, meaning };
  },
});
