import type { ReactNode } from 'react';
import type { ClassResults } from './report.ts';
import type { Tally } from './tally.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('reports');

const MAX_SHOWN = 10;

/** The entries that most pupils missed, with what they typed. */
export function Hardest({
  results: { game, language },
  tally: { hardest },
}: {
  readonly results: ClassResults;
  readonly tally: Tally;
}): ReactNode {
  if (hardest.length === 0) return <p className="soft">{t('noneMissed')}</p>;
  return (
    <ol className="report-hardest">
      {hardest.slice(0, MAX_SHOWN).map(({ entry, missed, tried, mistakes }) => (
        <li key={entry.text}>
          <strong lang={language} dir="auto" translate="no">
            {entry.text}
          </strong>
          <span className="report-bar" aria-hidden="true">
            <span style={{ width: `${(100 * missed) / tried}%` }} />
          </span>
          <span>{t('missedOf', { missed, tried })}</span>
          {/* The word puzzle's mistakes are letters guessed, which say nothing about spelling. */}
          {game !== 'word' && mistakes.length > 0 && (
            <ul aria-label={t('typed')}>
              {mistakes.map(({ text, count }) => (
                <li key={text}>
                  <bdi lang={language} translate="no">
                    {text}
                  </bdi>
                  {count > 1 && ` ${t('times', { count })}`}
                </li>
              ))}
            </ul>
          )}
        </li>
      ))}
    </ol>
  );
}
