import { FlipCell } from '@parlour/ui';
import '@parlour/ui/styles/flip-cell.css';
import type { ReactNode } from 'react';

import './miniature.css';
import { portalText } from '../../shell/text.ts';

const t = portalText('catalog/proverb');

/** Two rows of seven cells. "_" is a hidden letter. */
const CELLS = t('miniature');

export function ProverbMiniature(): ReactNode {
  return (
    <div className="proverb-miniature">
      {Array.from(CELLS, (char, index) => (
        <FlipCell
          key={index}
          kind={char === ' ' ? 'empty' : char === '_' ? 'hidden' : 'shown'}
          char={char}
        />
      ))}
    </div>
  );
}
