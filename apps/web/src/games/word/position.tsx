import type { WordView } from '@parlour/core/word';
import { GuessesLeft, TileRack } from '@parlour/ui';
import '@parlour/ui/styles/guesses-left.css';
import '@parlour/ui/styles/tile-rack.css';
import type { ReactNode } from 'react';
import './recap.css';
import { spell } from './wording.ts';

export function Position({ view }: { readonly view: WordView }): ReactNode {
  return (
    <div className="word-position" data-parlour-accent="blue">
      <TileRack letters={view.letters} missed={view.missed} label={spell} />
      {view.mode !== 'first-letter' && (
        <GuessesLeft left={view.guessesLeft} total={view.guessesAllowed} />
      )}
    </div>
  );
}
