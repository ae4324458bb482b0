import type { Playthrough } from '@parlour/core';
import { proverb, type ProverbTypes, type ProverbView } from '@parlour/core/proverb';
import { FlipBoard } from '@parlour/ui';
import '@parlour/ui/styles/flip-board.css';
import '@parlour/ui/styles/flip-cell.css';
import type { ReactNode } from 'react';
import type { Reviewer } from '../kit/definition.ts';
import { useHost, useText } from '../kit/host.ts';
import { isolate } from '../kit/text.ts';
import { catalogue } from '../locales/catalogue.ts';
import { useMeaning } from './packs.ts';
import './review.css';
import { describeBoard } from './wording.ts';

function Position({ view }: { readonly view: ProverbView }): ReactNode {
  const host = useHost();
  const label = host.text(catalogue('proverb'))('board');
  return (
    <div className="proverb-position" role="img" aria-label={describeBoard(view, host)}>
      <FlipBoard
        cells={view.cells}
        runsOn={view.runsOn}
        labels={{ board: label }}
        lang={view.language ?? undefined}
        dir={view.direction}
      />
    </div>
  );
}

function Review({
  playthrough: { deal, actions, state },
}: {
  readonly playthrough: Playthrough<ProverbTypes>;
}): ReactNode {
  const t = useText(catalogue('proverb/review'));
  const { status, flipped, flipsLeft, guesses } = proverb.view(state);
  const beforeTheEnd = proverb.view(
    actions.slice(0, -1).reduce(proverb.reduce, proverb.start(deal)),
  );
  const meaning = useMeaning(deal.proverb, deal.language ?? null);
  const winner = status === 'won' ? guesses.length - 1 : undefined;
  return (
    <div className="stack proverb-review">
      <h3 lang={deal.language}>{t('quoted', { text: isolate(deal.proverb) })}</h3>
      {meaning && (
        <p className="soft" lang={deal.language}>
          {meaning}
        </p>
      )}
      <Position view={beforeTheEnd} />
      <p>{t('beforeReveal', { flips: flipped.length, allowed: flipped.length + flipsLeft })}</p>
      {guesses.length > 0 && (
        <ol aria-label={t('guesses')}>
          {guesses.map(isolate).map((text, at) => (
            <li key={text}>{at === winner ? t('right', { text }) : t('wrong', { text })}</li>
          ))}
        </ol>
      )}
    </div>
  );
}

/** Shows a proverb puzzle that is over. */
export const reviewer: Reviewer<ProverbTypes> = { Position, Review };
