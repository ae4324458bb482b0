import type { WordView } from '@parlour/core/word';
import { Button } from '@parlour/ui';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useBigScreen } from '../kit/big-screen.tsx';
import { usePermission, useSession } from '../kit/game-screen.tsx';
import { wordCatalogue } from './catalogue.ts';
import { Guesses, Rack } from './rack.tsx';

/** The rack, and under it the guesses left and the way to a hint. */
export function Board({ view }: { readonly view: WordView | undefined }): ReactNode {
  const { store, host } = useSession();
  const t = host.text(wordCatalogue);
  const roundId = useStore(store, ({ round }) => round?.id);
  const big = useBigScreen();
  const mayHint = usePermission('mayHint');
  return (
    <>
      <Rack key={roundId} view={view} fill={big} />
      {view && (
        <div className="word-tally" key={view.mode}>
          <Guesses view={view} />
          {mayHint && (
            <Button variant="quiet" aria-label={t('hint')} onClick={store.hint}>
              <Lightbulb size={18} />
              <span>{t('hint')}</span>
            </Button>
          )}
        </div>
      )}
    </>
  );
}
