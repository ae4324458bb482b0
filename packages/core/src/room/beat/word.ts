import { fits } from '../../proverb/guess.ts';
import type { ProverbCell } from '../../proverb/types.ts';
import { word, type WordDeal, type WordView } from '../../word/index.ts';
import { keyFor } from '../../word/keys.ts';
import { unfound } from '../../word/rules.ts';
import type { BeatGame } from './game.ts';
import { byVotes, guessingGame, type Guesser } from './guessing.ts';
import type { BeatAction } from './view-types.ts';

interface Board {
  readonly view: WordView;
  readonly played: readonly string[];
  /** The untried keys that are in the word. */
  readonly there: readonly string[];
}

const viewOf = (deal: WordDeal, tried: readonly string[]): WordView =>
  word.view({ ...word.start(deal), tried });

function boardOf(deal: WordDeal, tried: readonly string[], played: readonly string[]): Board {
  const view = viewOf(deal, tried);
  const untried = view.keys.filter((key) => !tried.includes(key));
  return { view, played, there: viewOf(deal, untried).right };
}

const keyOf = (deal: WordDeal, action: BeatAction): string | undefined =>
  action.type === 'letter' ? keyFor(action.letter, deal.language) : undefined;

/** The last letter is never played, so that there is always something to work out. */
const leavesSome = (deal: WordDeal, tried: readonly string[]): boolean =>
  unfound(deal, tried).length > 0;

export const wordBeats: BeatGame<WordDeal, Board, Guesser> = /* @__PURE__ */ guessingGame<
  WordDeal,
  Board
>({
  beats: 6,
  asksFor: 'letter',
  hasNearly: false,
  answerOf: (deal) => deal.word,
  mustFit: () => true,
  fits({ view: { letters, language } }, text) {
    const cells = letters.map((char): ProverbCell =>
      char === null ? { kind: 'hidden' } : { kind: 'shown', char },
    );
    return fits({ cells, language }, text);
  },
  refuseAsk({ deal, board: { view } }, action) {
    const key = keyOf(deal, action) ?? '';
    if (!view.keys.includes(key)) return 'not-a-letter';
    return view.tried.includes(key) ? 'already-tried' : null;
  },
  finds: ({ deal, board }, action) => board.there.find((key) => key === keyOf(deal, action)),
  openBoard: (deal) => boardOf(deal, [], []),
  /** Two letters a beat. If the first is a miss the second is in the word, so that the rack always fills. */
  turn({ deal, board: { view, there }, seed, number }, answers) {
    const votes = answers.map((answer) => keyOf(deal, answer));
    const untried = view.keys.filter((key) => !view.tried.includes(key));
    const order = byVotes(untried, votes, `${seed} ${number}`) as string[];
    const choose = (tried: readonly string[], mustBeThere: boolean): string[] => {
      const playable = (key: string): boolean =>
        !tried.includes(key) && leavesSome(deal, [...tried, key]);
      const key =
        (mustBeThere ? order.find((each) => there.includes(each) && playable(each)) : undefined) ??
        order.find(playable);
      return key === undefined ? [] : [key];
    };
    const first = choose(view.tried, false);
    const played = [
      ...first,
      ...choose([...view.tried, ...first], !first.some((key) => there.includes(key))),
    ];
    return boardOf(deal, [...view.tried, ...played], played);
  },
  view({ deal, board: { view, played }, step }) {
    const { keys, tried, right, language, direction, clue } = view;
    const { letters } = step === 'reveal' ? viewOf(deal, keys) : view;
    const misses = tried.filter((key) => !right.includes(key));
    return { game: 'word', letters, keys, tried, right, misses, played, language, direction, clue };
  },
  /** The first hidden letter, unless it is the last. */
  hint({ deal, board: { view, there } }) {
    const first = view.letters.indexOf(null);
    const key = there.find((each) => !unfound(deal, [each]).includes(first));
    const tried = [...view.tried, key ?? ''];
    return key && leavesSome(deal, tried) ? { letters: viewOf(deal, tried).letters } : null;
  },
});
