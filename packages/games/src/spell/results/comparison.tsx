import { directionOf } from '@parlour/core/language';
import type { SpellTry } from '@parlour/core/spell';
import type { CSSProperties, ReactNode } from 'react';
import { useText } from '../../kit/index.ts';
import { catalogue } from '../../locales/catalogue.ts';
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
