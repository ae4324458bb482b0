import type { WordView } from '@parlour/core/word';
import type { ReactNode } from 'react';
import { Guesses, Rack } from '../rack.tsx';
import './review.css';

export function Position({ view }: { readonly view: WordView }): ReactNode {
  return (
    <div className="word-position" data-parlour-accent="blue">
      <Rack view={view} />
      <Guesses view={view} />
    </div>
  );
}
