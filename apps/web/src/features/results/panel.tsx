import type { ReactNode } from 'react';
import { formatNumber, type Figure } from '../../catalog/statistics.tsx';
import { href } from '../../platform/address.ts';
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

/** Draws the `<link>` of a message that leads to backups. */
export const backupLink = (words: ReactNode): ReactNode => (
  <a href={href('settings/#backup')}>{words}</a>
);
