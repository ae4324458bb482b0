import type { ProverbView } from '@parlour/core/proverb';
import type { ReactNode } from 'react';
import { EndingActions } from '../kit/ending-actions.tsx';
import { useHost } from '../kit/host.ts';
import { isolate } from '../kit/text.ts';
import { catalogue } from '../locales/catalogue.ts';
import { useMeaning } from './packs.ts';
import { describeStars, describeVerdict } from './wording.ts';

interface EndingProps {
  readonly view: ProverbView;
  /** `undefined` until it has been downloaded. */
  readonly Stars: typeof import('./stars.ts').Stars | undefined;
}

export function Ending({ view, Stars }: EndingProps): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('proverb'));
  const { stars, answer, clue } = view;
  const lang = view.language ?? undefined;
  const meaning = useMeaning(answer, view.language);
  return (
    <>
      {stars !== null && Stars && (
        <Stars count={stars} labels={{ stars: (values) => t('stars', values) }} />
      )}
      <div className="proverb-verdict">
        <h2>{describeVerdict(view, host)}</h2>
        {stars !== null && <p className="soft">{describeStars(view, host)}</p>}
      </div>
      {answer !== null && (
        <div className="proverb-answer">
          <p lang={lang}>{t('quoted', { text: isolate(answer) })}</p>
          <p className="soft" dir="auto" lang={meaning && lang}>
            {meaning ?? clue}
          </p>
        </div>
      )}
      <EndingActions nextLabel={t('nextProverb')} />
    </>
  );
}
