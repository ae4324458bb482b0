import type { WordTypes } from '@parlour/core/word';
import { Button, GuessesLeft, TileRack } from '@parlour/ui';
import '@parlour/ui/styles/guesses-left.css';
import '@parlour/ui/styles/tile-rack.css';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Table } from '../../stores/game-types.ts';
import { giveHint, type Hinted } from './store.ts';
import { spell } from './wording.ts';

/** The rack, and under it the guesses left and the way to a hint. */
export function Board({ table }: { readonly table: Table<WordTypes, Hinted> | null }): ReactNode {
  const view = table?.view;
  return (
    <>
      <TileRack
        key={table?.round.id}
        letters={view?.letters ?? []}
        missed={view?.missed}
        label={spell}
      />
      {view && (
        <div className="word-tally" key={view.mode}>
          {view.mode !== 'first-letter' && (
            <GuessesLeft left={view.guessesLeft} total={view.guessesAllowed} />
          )}
          <Button variant="quiet" aria-label="Hint" onClick={() => void giveHint()}>
            <Lightbulb size={18} />
            <span>Hint</span>
          </Button>
        </div>
      )}
    </>
  );
}
