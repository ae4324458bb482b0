import type { Playthrough } from '@parlour/core';
import { capitals } from '@parlour/core/language';
import { word, type WordTypes, type WordView } from '@parlour/core/word';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHost } from '../../kit/host.ts';
import { wasRight } from '../letters.ts';
import { spell } from '../wording.ts';
import { reviewCatalogue } from './catalogue.ts';

function Row({ view }: { readonly view: WordView }): ReactNode {
  const host = useHost();
  const t = host.text(reviewCatalogue);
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
          aria-label={spell({ letters: found, language }, host)}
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
  const t = useHost().text(reviewCatalogue);
  let state = word.start(deal);
  const views: WordView[] = [];
  for (const action of actions) {
    state = word.reduce(state, action);
    views.push(word.view(state));
  }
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
