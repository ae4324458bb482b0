import type { ReactNode } from 'react';
import { usePacks } from './load-packs.ts';
import type { ProverbTable } from './store.ts';
import { wrongGuess } from './wording.ts';

interface NotesProps {
  readonly table: ProverbTable | null;
  /** Why the last request came to nothing, if it did. */
  readonly refusal: string | undefined;
}

/** The counts and the words under the board: a clue, the hint, a warning, or else what to do. */
export function Notes({ table, refusal }: NotesProps): ReactNode {
  const { view, round, draft } = table ?? {};
  const packs = usePacks(round?.helped ?? false);
  const hint = round && packs?.meaningOf(round.playthrough.deal.proverb);
  const warning = refusal ?? (view && draft?.step === 'wrong' && wrongGuess(view));
  const prompt =
    draft?.step === 'flipping'
      ? 'Choose a letter to flip.'
      : 'Capitals and punctuation do not matter.';
  return (
    <>
      <div className="proverb-tally">
        <p>
          Flips left: <b>{view?.flipsLeft}</b>
        </p>
        <p>
          Guesses left: <b>{view?.guessesLeft}</b>
        </p>
      </div>
      <div className="proverb-notes">
        {view?.clue && <p>{`Clue: ${view.clue}`}</p>}
        {hint && <p>{`Hint: ${hint}`}</p>}
        {warning && <p className="proverb-warning">{warning}</p>}
        {view && !view.clue && !hint && !warning && <p className="soft">{prompt}</p>}
      </div>
    </>
  );
}
