import { proverb, proverbWords, type ProverbDeal, type ProverbView } from '@parlour/core/proverb';
import { FlipBoard } from '@parlour/ui';
import { useCallback, type ReactNode } from 'react';
import { useLeading } from '../kit/big-screen.tsx';
import { useHost, usePreference } from '../kit/host.ts';
import { LedRounds, type LedPuzzle, type LedRound } from '../kit/leader.tsx';
import { letterAt } from './cells.ts';
import { choicesSpec, dealChosen } from './deal.ts';
import { useMeaning } from './packs.ts';
import { spellBoard, useBoardLabels } from './wording.ts';

/** A pause this near the middle, as a share of the whole, is where people would stop. */
const NEAR = 0.2;

/**
 * The index of the cell where the second half of a saying begins: after a comma or other pause near
 * the middle, or else at the word nearest it. A single word is cut in two.
 */
function secondHalfAt(view: ProverbView): number {
  const words = proverbWords(view);
  const cells = words.flat();
  const cuts = words.slice(1).flatMap((word, before) => {
    const [start = 0] = word;
    const rest = cells.slice(cells.indexOf(start));
    const isPause = /[,;:.!?–—،]/.test(letterAt(view, words[before]?.at(-1) ?? 0));
    // French sets a space before "!", which leaves nothing to finish.
    const hasLetters = rest.some((index) => view.cells[index]?.kind === 'hidden');
    const distance = Math.abs(rest.length / cells.length - 0.5);
    return hasLetters
      ? [{ start, cost: isPause && distance <= NEAR ? distance - 1 : distance }]
      : [];
  });
  const letters = cells.filter((index) => view.cells[index]?.kind === 'hidden');
  const [best] = cuts.sort((a, b) => a.cost - b.cost);
  return best?.start ?? letters[Math.floor(letters.length / 2)] ?? 0;
}

export { LeaderSwitch } from '../kit/leader.tsx';

interface Puzzle extends LedPuzzle {
  /** The view with every letter shown. */
  readonly view: ProverbView;
}

function puzzleOf(deal: ProverbDeal, showsFirstHalf: boolean): Puzzle {
  const state = proverb.start(deal);
  const start = proverb.view(state);
  const view = proverb.view(proverb.reduce(state, { type: 'give-up' }));
  const from = showsFirstHalf ? secondHalfAt(start) : 0;
  return {
    view,
    language: view.language,
    chars: view.cells.map((cell) => (cell.kind === 'shown' ? cell.char : ' ')),
    hidden: start.cells.flatMap(({ kind }, at) => (kind === 'hidden' && at >= from ? [at] : [])),
  };
}

function viewOf({ puzzle: { view }, hidden }: LedRound<Puzzle>): ProverbView {
  const cells = view.cells.map((cell, at) =>
    hidden.includes(at) ? ({ kind: 'hidden' } as const) : cell,
  );
  return { ...view, cells };
}

function Board({ round }: { readonly round: LedRound<Puzzle> }): ReactNode {
  const labels = useBoardLabels();
  const { cells, runsOn, language, direction } = viewOf(round);
  return (
    <FlipBoard
      labels={labels}
      cells={cells}
      runsOn={runsOn}
      lang={language ?? undefined}
      dir={direction}
      ripple={round.ending !== null}
      fill
    />
  );
}

function Caption({ round }: { readonly round: LedRound<Puzzle> }): ReactNode {
  const { answer, language, clue } = round.puzzle.view;
  const meaning = useMeaning(round.ending && answer, language);
  return (
    <p dir="auto" lang={meaning && (language ?? undefined)}>
      {meaning ?? clue}
    </p>
  );
}

/** Proverbs from the chosen pack, hidden whole or from half way, for a leader to reveal. */
export function Leader(): ReactNode {
  const host = useHost();
  const { pack, language } = usePreference(choicesSpec);
  const showsFirstHalf = useLeading() === 'finish';
  const deal = useCallback(
    async (seed: string) =>
      puzzleOf(await dealChosen(seed, host, { pack, language }), showsFirstHalf),
    [host, pack, language, showsFirstHalf],
  );
  const describe = (round: LedRound<Puzzle>): string =>
    (round.ending && round.puzzle.view.answer) ?? spellBoard(viewOf(round), host);
  return <LedRounds deal={deal} Board={Board} Caption={Caption} describe={describe} />;
}
