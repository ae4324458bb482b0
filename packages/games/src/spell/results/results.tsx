import type { SpellResult, SpellView } from '@parlour/core/spell';
import { Check, CheckCheck, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../kit/index.ts';
import { catalogue } from '../../locales/catalogue.ts';
import './results.css';

function Row({
  result,
  language,
}: {
  readonly result: SpellResult;
  readonly language: string;
}): ReactNode {
  const t = useText(catalogue('spell/results'));
  const { word, typed, right, hinted } = result;
  const misses = right ? typed.slice(0, -1) : typed;
  const first = misses.length === 0;
  const Mark = first ? CheckCheck : right ? Check : X;
  const verdict = first ? t('rightFirst') : right ? t('rightLater') : t('notYet');
  return (
    <li data-right={right}>
      <span role="img" aria-label={verdict} title={verdict}>
        <Mark size={20} />
      </span>
      <bdi lang={language} translate="no">
        {word}
      </bdi>
      <span className="spell-tries">
        {misses.map((text, place) =>
          text ? (
            <del key={place} lang={language} dir="auto" translate="no">
              {text}
            </del>
          ) : (
            <i key={place}>{t('passed')}</i>
          ),
        )}
        {hinted && <i>{t('hinted')}</i>}
      </span>
    </li>
  );
}

/** The words that are done with, each with what was typed for it. */
export function Results({ view }: { readonly view: SpellView }): ReactNode {
  const t = useText(catalogue('spell/results'));
  return (
    <ul className="spell-results" aria-label={t('words')}>
      {view.results.map((result) => (
        <Row key={result.index} result={result} language={view.language} />
      ))}
    </ul>
  );
}
