import type { Playthrough } from '@parlour/core';
import { proverb, type ProverbTypes, type ProverbView } from '@parlour/core/proverb';
import { FlipBoard } from '@parlour/ui';
import '@parlour/ui/styles/flip-board.css';
import '@parlour/ui/styles/flip-cell.css';
import type { ReactNode } from 'react';
import { plural } from '../../shell/plural.ts';
import { usePacks } from './load-packs.ts';
import './review.css';
import { describeBoard } from './wording.ts';

export function Position({ view }: { readonly view: ProverbView }): ReactNode {
  return (
    <div className="proverb-position" role="img" aria-label={describeBoard(view)}>
      <FlipBoard cells={view.cells} runsOn={view.runsOn} />
    </div>
  );
}

export function Review({
  playthrough,
}: {
  readonly playthrough: Playthrough<ProverbTypes>;
}): ReactNode {
  const { deal, actions, state } = playthrough;
  const end = proverb.view(state);
  const beforeTheEnd = proverb.view(
    actions.slice(0, -1).reduce(proverb.reduce, proverb.start(deal)),
  );
  const meaning = usePacks(true)?.meaningOf(deal.proverb);
  const flips = end.flipped.length;
  return (
    <div className="stack proverb-review">
      <h3>{`“${deal.proverb}”`}</h3>
      {meaning && <p className="soft">{meaning}</p>}
      <Position view={beforeTheEnd} />
      <p>{`The board before the reveal, after ${flips} of ${plural(flips + end.flipsLeft, 'flip')}.`}</p>
      {end.guesses.length > 0 && (
        <ol aria-label="Guesses">
          {end.guesses.map((guess, at) => (
            <li key={guess}>
              {`${end.status === 'won' && at === end.guesses.length - 1 ? 'Right' : 'Wrong'}: “${guess}”`}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
