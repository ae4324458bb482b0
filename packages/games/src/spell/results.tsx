import { directionOf } from '@parlour/core/language';
import type { SpellResult, SpellTry, SpellView } from '@parlour/core/spell';
import { Check, CheckCheck, X } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useText } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import './results.css';

interface ComparisonProps {
  readonly last: SpellTry;
  readonly language: string;
}

/** A miss above its word, with the differences marked by shape and colour. */
export function Comparison({ last, language }: ComparisonProps): ReactNode {
  const t = useText(catalogue('spell/results'));
  const { word, typed, letters } = last;
  const dir = directionOf(word);
  const row = (side: 'typed' | 'wanted'): ReactNode => (
    <p className="spell-letters" data-side={side} lang={language} dir={dir} translate="no">
      {/* The right spelling is shown whole, with no gap where a letter was added. */}
      {letters
        .filter((letter) => side === 'typed' || letter.wanted !== null)
        .map((letter, place) => (
          <span key={place} data-kind={letter.kind} data-gap={letter[side] === null || undefined}>
            {letter[side]}
          </span>
        ))}
    </p>
  );
  const whole = (
    <p className="spell-whole" lang={language} dir={dir} translate="no">
      {word}
    </p>
  );
  return (
    <div className="spell-comparison" style={{ '--letters': letters.length } as CSSProperties}>
      {typed && <p className="spell-label">{t('youWrote')}</p>}
      {typed && row('typed')}
      <p className="spell-label">{t('theWord')}</p>
      {typed && row('wanted')}
      {/* Arabic letters change their shape when they stand apart. */}
      {(!typed || dir === 'rtl') && whole}
    </div>
  );
}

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
