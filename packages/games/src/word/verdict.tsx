import type { WordView } from '@parlour/core/word';
import type { ReactNode } from 'react';
import { useHost } from '../kit/host.ts';
import { catalogue } from '../locales/catalogue.ts';
import { describeEnding } from './wording.ts';

/** A longer answer is set in smaller type. */
const LONG = 14;

export function Verdict({ view }: { readonly view: WordView }): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('word'));
  const { title, answer, note } = describeEnding(view, host);
  const named = (word: ReactNode): ReactNode => (
    <strong translate="no" lang={view.language ?? undefined} dir={view.direction}>
      {word}
    </strong>
  );
  return (
    <div className="word-verdict" data-long={(answer && answer.word.length > LONG) || undefined}>
      <h2>{title}</h2>
      {answer && <p key={answer.word}>{t.rich('answer', { ...answer, b: named })}</p>}
      <p className="word-note">{note}</p>
    </div>
  );
}
