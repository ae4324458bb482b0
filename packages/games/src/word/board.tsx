import type { WordView } from '@parlour/core/word';
import { Button } from '@parlour/ui';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBigScreen } from '../kit/big-screen.tsx';
import { usePermission, useSession } from '../kit/session.tsx';
import { catalogue } from '../locales/catalogue.ts';
import { Guesses, Rack } from './rack.tsx';

interface BoardProps {
  readonly view: WordView | undefined;
  readonly roundId: string | undefined;
}

/** The rack, and under it the guesses left and the way to a hint. */
export function Board({ view, roundId }: BoardProps): ReactNode {
  const { store, host } = useSession();
  const t = host.text(catalogue('word'));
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
