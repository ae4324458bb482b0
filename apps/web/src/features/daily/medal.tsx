import type { Medal } from '@parlour/core/daily';
import type { ReactNode } from 'react';
import './medal.css';

/** Medals differ by this number as well as by colour. */
const PLACES: Readonly<Record<Medal, number>> = { gold: 1, silver: 2, bronze: 3 };

/** A picture of a medal, as large as the font. The words for it belong beside it. */
export function MedalIcon({ medal }: { readonly medal: Medal }): ReactNode {
  return (
    <svg className="medal" data-medal={medal} viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="15" />
      <circle cx="16" cy="16" r="11.5" />
      <text x="16" y="22" textAnchor="middle">
        {PLACES[medal]}
      </text>
    </svg>
  );
}
