import type { ReactNode } from 'react';
import { formatNumber, type Figure } from '../../catalog/statistics.tsx';
import './panel.css';

export function formatFigure({ value = '–' }: Figure): string {
  return typeof value === 'number' ? formatNumber(value) : value;
}

/** Large numbers side by side, each above its name. */
export function FigureRow({ figures }: { readonly figures: readonly Figure[] }): ReactNode {
  return (
    <dl className="figures">
      {figures.map((figure) => (
        <div key={figure.label}>
          <dt>{figure.label}</dt>
          <dd>{formatFigure(figure)}</dd>
        </div>
      ))}
    </dl>
  );
}
