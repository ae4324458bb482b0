import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Printed } from '../../shell/printed.tsx';
import type { RunSummary } from './summary.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('list-run');

interface SummaryProps {
  readonly summary: RunSummary;
}

export function Marks({ summary: { rows, language } }: SummaryProps): ReactNode {
  return (
    <ol className="list-marks">
      {rows.map(({ text, won, outcome }) => (
        <li key={text} data-won={won || undefined}>
          {won ? <Check size={18} /> : <X size={18} />}
          <p>
            <strong lang={language} dir="auto" translate="no">
              {text}
            </strong>
            <span>{outcome}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}

/** The summary on paper. */
export function PrintedSheet({ summary }: SummaryProps): ReactNode {
  return (
    <Printed className="list-sheet">
      <h1 dir="auto">{summary.title}</h1>
      <p className="list-sheet-name">
        <span>{t('name')}</span>
        <strong dir="auto">{summary.player}</strong>
      </p>
      <p className="list-sheet-score">
        <strong>{summary.score}</strong>
        <span>{summary.details}</span>
      </p>
      <Marks summary={summary} />
    </Printed>
  );
}
