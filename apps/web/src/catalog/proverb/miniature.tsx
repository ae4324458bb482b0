import { FlipCell } from '@parlour/ui';
import '@parlour/ui/styles/flip-cell.css';
import type { ReactNode } from 'react';
import './miniature.css';

const LINES = ['T_ME IS', ' MO_E_.'];

export function ProverbMiniature(): ReactNode {
  return (
    <div className="proverb-miniature">
      {Array.from(LINES.join(''), (char, index) => (
        <FlipCell
          key={index}
          kind={char === ' ' ? 'empty' : char === '_' ? 'hidden' : 'shown'}
          char={char}
        />
      ))}
    </div>
  );
}
