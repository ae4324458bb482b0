import { replay, type Playthrough } from '@parlour/core';
import { capitals } from '@parlour/core/language';
import { word, type WordTypes, type WordView } from '@parlour/core/word';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHost } from '../../kit/host.ts';
import { wasRight } from '../letters.ts';
import { describeTiles } from '../wording.ts';
import { catalogue } from '../../locales/catalogue.ts';

function Row({ view }: { readonly view: WordView }): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('word/review'));
  const { language, direction, tried, missed } = view;
  const right = wasRight(view);
  const Mark = right ? Check : X;
  const found = view.letters.map((char, at) => (missed.includes(at) ? null : char));
  return (
    <tr data-right={right}>
      <th scope="row">
        <b translate="no">{capitals(tried.at(-1) ?? '', language)}</b>
        <Mark size={16} role="img" aria-label={right ? t('right') : t('wrong')} />
      </th>
      <td>
        <span
          role="img"
          aria-label={describeTiles({ letters: found, language }, host)}
          translate="no"
          dir={direction}
        >
          {capitals(found.map((char) => char ?? '_').join(''), language)}
        </span>
      </td>
    </tr>
  );
}

/** Each guess, beside the word as it then stood. */
export function GuessTable({
  playthrough: { deal, actions },
}: {
  readonly playthrough: Playthrough<WordTypes>;
}): ReactNode {
  const t = useHost().text(catalogue('word/review'));
  const views = replay(word, deal, actions).slice(1).map(word.view);
  return (
    <table className="word-guesses" data-parlour-accent="blue">
      <thead>
        <tr>
          <th scope="col">{t('guess')}</th>
          <th scope="col">{t('board')}</th>
        </tr>
      </thead>
      <tbody>
        {views.map((view) => (
          <Row key={view.tried.length} view={view} />
        ))}
      </tbody>
    </table>
  );
}
