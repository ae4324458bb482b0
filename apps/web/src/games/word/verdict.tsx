import type { WordView } from '@parlour/core/word';
import type { ReactNode } from 'react';
import { ending } from './wording.ts';

/** A longer answer is set in smaller type. */
const LONG = 14;

export function Verdict({ view }: { readonly view: WordView }): ReactNode {
  const { title, lead, named, note } = ending(view);
  return (
    <div className="word-verdict" data-long={named.length > LONG || undefined}>
      <h2>{title}</h2>
      <p>
        <span>{`${lead} `}</span>
        <strong translate="no">{named}</strong>
      </p>
      <p className="word-note">{note}</p>
    </div>
  );
}
