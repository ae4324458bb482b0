import type { ProverbView } from '@parlour/core/proverb';
import { Stars } from '@parlour/ui';
import '@parlour/ui/styles/stars.css';
import type { ReactNode } from 'react';
import { EndingActions } from '../kit/ending-actions.tsx';
import { useHost } from '../kit/host.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { proverbCatalogue } from './catalogue.ts';
import { loadPacks } from './load-packs.ts';
import { describeVerdict } from './wording.ts';

export function Ending({ view }: { readonly view: ProverbView }): ReactNode {
  const host = useHost();
  const t = host.text(proverbCatalogue);
  const { stars, answer, clue } = view;
  const packs = useLoaded(loadPacks);
  const meaning = typeof packs === 'object' ? packs.meaningOf(answer ?? '') : undefined;
  return (
    <>
      {stars !== null && <Stars count={stars} label={t('stars', { count: stars })} />}
      <h2>{describeVerdict(view, host)}</h2>
      {answer !== null && (
        <div className="proverb-answer">
          <p>{t('quoted', { text: answer })}</p>
          <p className="soft">{meaning ?? clue}</p>
        </div>
      )}
      <EndingActions nextLabel={t('nextProverb')} />
    </>
  );
}
