import { Check, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Report } from './report.ts';
import { t } from './text.ts';

export function Marks({ rows }: Pick<Report, 'rows'>): ReactNode {
  return (
    <ol className="list-marks">
      {rows.map(({ text, won, outcome }) => (
        <li key={text} data-won={won || undefined}>
          {won ? <Check size={18} /> : <X size={18} />}
          <p>
            <strong translate="no">{text}</strong>
            <span>{outcome}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}

/** The summary on paper. It stands outside the page, since a dialog prints only its first screenful. */
export function PrintedSheet({ report }: { readonly report: Report }): ReactNode {
  useEffect(() => {
    const { dataset } = document.documentElement;
    dataset.hasSheet = '';
    return () => {
      delete dataset.hasSheet;
    };
  }, []);
  return createPortal(
    <article className="list-sheet">
      <h1>{report.title}</h1>
      <p className="list-sheet-name">
        <span>{t('name')}</span>
        <strong>{report.player}</strong>
      </p>
      <p className="list-sheet-score">
        <strong>{report.score}</strong>
        <span>{report.details}</span>
      </p>
      <Marks rows={report.rows} />
    </article>,
    document.body,
  );
}
