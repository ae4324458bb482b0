import { word, type WordDeal, type WordView } from '@parlour/core/word';
import { useCallback, type ReactNode } from 'react';
import { useHost, usePreference } from '../kit/host.ts';
import { LedRounds, type LedPuzzle, type LedRound } from '../kit/leader.tsx';
import { sentences } from '../kit/text.ts';
import { choicesSpec, dealChosen } from './deal.ts';
import { Rack } from './rack.tsx';
import { describeClue, describeTiles } from './wording.ts';

export { LeaderSwitch } from '../kit/leader.tsx';

interface Puzzle extends LedPuzzle {
  /** The view before any letter is shown. */
  readonly view: WordView;
}

function puzzleOf(deal: WordDeal): Puzzle {
  const state = word.start(deal);
  const view = word.view(state);
  const chars = word.view({ ...state, status: 'lost' }).letters.map((char) => char ?? '');
  const hidden = view.letters.flatMap((char, at) => (char === null ? [at] : []));
  return { view, chars, hidden, language: view.language };
}

function viewOf({ puzzle: { view, chars }, hidden }: LedRound<Puzzle>): WordView {
  return { ...view, letters: chars.map((char, at) => (hidden.includes(at) ? null : char)) };
}

function Board({ round }: { readonly round: LedRound<Puzzle> }): ReactNode {
  return <Rack view={viewOf(round)} fill />;
}

function Caption({ round }: { readonly round: LedRound<Puzzle> }): ReactNode {
  return <p dir="auto">{round.puzzle.view.clue}</p>;
}

/** Words from the chosen pack, with every letter hidden, for a leader to reveal. */
export function Leader(): ReactNode {
  const host = useHost();
  const { pack, language } = usePreference(choicesSpec);
  const deal = useCallback(
    async (seed: string) =>
      puzzleOf(await dealChosen(seed, host, { pack, language, mode: 'classic' })),
    [host, pack, language],
  );
  function describe(round: LedRound<Puzzle>): string {
    const view = viewOf(round);
    if (round.ending) return view.letters.join('');
    return sentences(describeClue(view, host), `${describeTiles(view, host)}.`);
  }
  return <LedRounds deal={deal} Board={Board} Caption={Caption} describe={describe} />;
}
