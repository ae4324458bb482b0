import { typedCells } from '@parlour/core/proverb';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../kit/session.tsx';
import { isolate } from '../kit/text.ts';
import type { ActiveRound } from '../kit/round-store.ts';
import { catalogue } from '../locales/catalogue.ts';
import { typedText } from './draft.ts';
import type { ProverbScreenTypes } from './types.ts';
import { describeWrongGuess } from './wording.ts';

/** The number is the element's only child, so React still updates it on a translated page. */
const tally = (count: number | string = ''): { count: number | string; b: () => ReactNode } => ({
  count,
  b: () => <b>{count}</b>,
});

/** The counts and the words under the board: a clue, the hint, a warning, or else what to do. */
export function Notes({
  round,
}: {
  readonly round: ActiveRound<ProverbScreenTypes> | null;
}): ReactNode {
  const { host, transient } = useSession<ProverbScreenTypes>();
  const t = host.text(catalogue('proverb'));
  const refusal = useStore(transient, (state) => state.refusal);
  const { view, draft } = round ?? {};
  const hint = draft?.hint;
  const typed = typedText(round);
  // Letters beyond the last cell have nowhere else to show.
  const extra = view && typed ? typedCells(view, typed).extra : 0;
  const wrong = view && draft?.step === 'wrong' && describeWrongGuess(view, host);
  const warning = refusal ?? (extra > 0 ? t('extraLetters', { count: extra }) : wrong);
  const prompt = draft?.step === 'flipping' ? t('chooseLetter') : t('typeFreely');
  return (
    <>
      <div className="proverb-tally">
        <p>{t.rich('flipsTally', tally(view?.flipsLeft))}</p>
        <p>{t.rich('guessesTally', tally(view?.guessesLeft))}</p>
      </div>
      <div className="proverb-notes">
        {view?.clue && <p>{t('clue', { clue: isolate(view.clue) })}</p>}
        {hint && <p>{t('hinted', { meaning: hint })}</p>}
        {warning && <p className="proverb-warning">{warning}</p>}
        {view && !view.clue && !hint && !warning && <p className="soft">{prompt}</p>}
      </div>
    </>
  );
}
