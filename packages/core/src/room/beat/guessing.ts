// What the proverb and the word share: ask for a part of the answer, or guess the whole.
import { hasControlCharacter, tidy } from '../../letters.ts';
import { isSame, spellings } from '../../proverb/guess.ts';
import { draw } from '../../random.ts';
import { blankMark, isClosed, type BeatGame, type Scene, type Verdict } from './game.ts';
import type { BeatAction, BeatMark } from './view-types.ts';

const ANSWER_MS = 18_000;
const FOUND_POINTS = 4;
/** In UTF-16 units. It is well above the longest answer. */
const MAX_GUESS = 300;

const worthOf = (beat: number): number => 100 - 15 * (beat - 1);

export interface Guesser {
  readonly solvedIn: number | null;
  /** The beat of a guess that was one slip from right. */
  readonly nearlyIn: number | null;
  /** Whether their next guess corrects that one. If it is right, it scores as in the earlier beat. */
  readonly isMending: boolean;
  /** The beat in which they may not guess, after a wrong guess in the one before. */
  readonly barredIn: number | null;
  /** Whether the helping hand has let its one wrong guess pass. */
  readonly isForgiven: boolean;
  readonly tried: readonly string[];
  readonly wrong: number;
  /** The letters that they asked for and were there. */
  readonly found: readonly string[];
}

interface Puzzle<Deal, Board> extends Pick<
  BeatGame<Deal, Board, Guesser>,
  'openBoard' | 'view' | 'hint'
> {
  readonly beats: number;
  readonly asksFor: 'cell' | 'letter';
  /** Whether a guess with one slip may be corrected. In a single word, one slip often makes another. */
  readonly hasNearly: boolean;
  answerOf(deal: Deal): string;
  mustFit(deal: Deal): boolean;
  fits(board: Board, text: string): boolean;
  refuseAsk(scene: Scene<Deal, Board>, action: BeatAction): string | null;
  /** What an answer earns points for finding, if anything. */
  finds?(scene: Scene<Deal, Board>, action: BeatAction): string | undefined;
  turn(scene: Scene<Deal, Board>, answers: readonly BeatAction[]): Board;
}

/** Cells or letters in the order of their votes, the most first. The seed breaks ties. */
export function byVotes<Item>(
  items: readonly Item[],
  votes: readonly Item[],
  seed: string,
): Item[] {
  const counts = new Map<Item, number>();
  for (const vote of votes) counts.set(vote, (counts.get(vote) ?? 0) + 1);
  return items
    .map((item, n) => ({ item, count: counts.get(item) ?? 0, lot: draw(seed, n, 2 ** 32) }))
    .sort((a, b) => b.count - a.count || a.lot - b.lot)
    .map(({ item }) => item);
}

/** How many letters are wrong, missing, extra or swapped with the next. */
export function slipsBetween(one: string, other: string): number {
  let [older, last]: number[][] = [[], Array.from({ length: other.length + 1 }, (_, n) => n)];
  for (let i = 1; i <= one.length; i++) {
    const row = [i];
    for (let j = 1; j <= other.length; j++) {
      const isSwap = one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      row[j] = Math.min(
        (last?.[j - 1] as number) + Number(one[i - 1] !== other[j - 1]),
        (last?.[j] as number) + 1,
        (row[j - 1] as number) + 1,
        isSwap ? (older?.[j - 2] ?? Infinity) + 1 : Infinity,
      );
    }
    [older, last] = [last, row];
  }
  return last?.[other.length] as number;
}

/** Whether a player's text is fit for the big screen: no longer than it need be, and plain. */
export const isShowable = (text: string, answer: string): boolean =>
  text.length <= 2 * answer.length + 4 && !hasControlCharacter(text);

function pointsOf({ solvedIn, nearlyIn, found }: Guesser): number {
  // A slip that is never put right still earns half.
  const forNearly = nearlyIn ? Math.round(worthOf(nearlyIn) / 2) : 0;
  return Math.max(solvedIn ? worthOf(solvedIn) : 0, forNearly) + FOUND_POINTS * found.length;
}

const NAMED_MARKS: Partial<Record<BeatMark, BeatMark>> = { found: 'asked', forgiven: 'wrong' };

export function guessingGame<Deal extends { readonly language?: string }, Board>(
  puzzle: Puzzle<Deal, Board>,
): BeatGame<Deal, Board, Guesser> {
  const { beats } = puzzle;

  function may({ number }: Scene<Deal, Board>, state: Guesser): BeatAction['type'][] {
    if (state.solvedIn || (number > beats && !state.isMending)) return [];
    const asks = number < beats ? [puzzle.asksFor] : [];
    const all = state.barredIn === number ? asks : [...asks, 'guess' as const];
    return all.length > 0 ? [...all, 'pass'] : [];
  }

  function refuseGuess(
    { deal, board, number }: Scene<Deal, Board>,
    state: Guesser,
    text: string,
  ): string | null {
    if (state.barredIn === number) return 'barred';
    if (text.length > MAX_GUESS) return 'too-long';
    const isLike = (other: string): boolean => isSame(text, other, deal.language);
    if (isLike('')) return 'no-letters';
    if (state.tried.some(isLike)) return 'already-tried';
    return puzzle.mustFit(deal) && !puzzle.fits(board, text) ? 'does-not-fit' : null;
  }

  function judgeGuess(
    scene: Scene<Deal, Board>,
    before: Guesser,
    text: string,
    hand: boolean,
  ): Verdict<Guesser> {
    const { deal, board, number } = scene;
    const answer = puzzle.answerOf(deal);
    const state = { ...before, tried: [...before.tried, text], isMending: false };
    if (isSame(text, answer, deal.language)) {
      return {
        state: { ...state, solvedIn: before.isMending ? before.nearlyIn : number },
        mark: 'has-it',
      };
    }
    const wanted = spellings(answer, deal.language);
    const slips = Math.min(
      ...spellings(text, deal.language).map((given, at) =>
        slipsBetween(given, wanted[at] as string),
      ),
    );
    if (puzzle.hasNearly && slips <= 1 && !state.nearlyIn) {
      return { state: { ...state, nearlyIn: number, isMending: true }, mark: 'nearly' };
    }
    const isForgiven = hand && !state.isForgiven;
    const isShown = puzzle.fits(board, text) && isShowable(text, answer);
    return {
      state: {
        ...state,
        wrong: state.wrong + 1,
        ...(isForgiven ? { isForgiven } : { barredIn: number + 1 }),
      },
      mark: isForgiven ? 'forgiven' : 'wrong',
      wrongGuess: isShown ? { text, isHeld: slips <= answer.length / 4 } : undefined,
    };
  }

  return {
    hidesPoints: true,
    answerMs: () => ANSWER_MS,
    total: () => beats,
    worth: ({ number }) => worthOf(Math.min(number, beats)),
    openBoard: (deal, seed) => puzzle.openBoard(deal, seed),
    turnBoard: (scene, answers) =>
      scene.number < beats
        ? puzzle.turn(
            scene,
            answers.map(({ answer }) => answer),
          )
        : scene.board,
    isOver({ number }, states) {
      if (number < beats) return states.every(({ solvedIn }) => solvedIn);
      return !states.some(({ nearlyIn }) => nearlyIn === beats) || number > beats;
    },

    begin: () => ({
      solvedIn: null,
      nearlyIn: null,
      isMending: false,
      barredIn: null,
      isForgiven: false,
      tried: [],
      wrong: 0,
      found: [],
    }),
    may,
    refuse(scene, state, action) {
      if (action.type === 'guess') return refuseGuess(scene, state, action.text);
      if (action.type !== puzzle.asksFor) return null;
      return scene.number < beats ? puzzle.refuseAsk(scene, action) : 'last-beat';
    },
    judge(scene, state, answer, hand) {
      if (answer?.type === 'guess') return judgeGuess(scene, state, tidy(answer.text), hand);
      if (state.solvedIn || state.isMending)
        return { state, mark: state.solvedIn ? 'has-it' : 'nearly' };
      if (answer?.type !== puzzle.asksFor) {
        return { state, mark: may(scene, state).length > 0 ? blankMark(answer) : null };
      }
      const found = puzzle.finds?.(scene, answer);
      if (found === undefined) return { state, mark: 'asked' };
      return { state: { ...state, found: [...new Set([...state.found, found])] }, mark: 'found' };
    },
    score: (_deal, state) => ({
      status: state.solvedIn ? 'won' : 'lost',
      points: pointsOf(state),
      figure: state.solvedIn ?? 0,
    }),
    feats: ({ solvedIn, nearlyIn, wrong, found }) => ({
      'boldest-guess': solvedIn ? worthOf(solvedIn) : 0,
      'letter-finder': found.length,
      'so-close': Number(nearlyIn !== null),
      'wildest-guesses': wrong,
    }),

    view: (scene) => puzzle.view(scene),
    publicMark(mark, isNamed) {
      if (mark === 'has-it' || mark === 'nearly') return 'has-it';
      return isNamed || mark === 'missed' ? (NAMED_MARKS[mark] ?? mark) : 'answered';
    },
    own: (scene, { barredIn, tried }) => ({
      barred: barredIn === scene.number + Number(isClosed(scene)),
      tried,
    }),
    keepsHint: true,
    hint: (scene, state) => puzzle.hint?.(scene, state) ?? null,
  };
}
