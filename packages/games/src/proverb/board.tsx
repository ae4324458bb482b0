import { FlipBoard, type FlipBoardCellFacts } from '@parlour/ui';
import '@parlour/ui/styles/flip-board.css';
import '@parlour/ui/styles/flip-cell.css';
import type { ReactNode, RefObject } from 'react';
import { useStore } from 'zustand';
import { useFocusOnStep } from '../kit/focus.ts';
import { useSession } from '../kit/game-screen.tsx';
import { proverbCatalogue } from './catalogue.ts';
import type { ProverbScreenTypes } from './types.ts';

export function Board({ board }: { readonly board: RefObject<HTMLDivElement | null> }): ReactNode {
  const { store, host } = useSession<ProverbScreenTypes>();
  const t = host.text(proverbCatalogue);
  const view = useStore(store, ({ round }) => round?.view);
  const roundId = useStore(store, ({ round }) => round?.id ?? null);
  // "Next proverb" leaves with its round, and would take the focus with it.
  useFocusOnStep(roundId, () => board.current?.querySelector('button'));

  function flip(index: number): void {
    const { round } = store.getState();
    const last = round?.view.flipsLeft === 1;
    store.dispatch({ type: 'flip', index }, last ? { ...round.draft, step: 'warned' } : undefined);
  }

  const nameCell = ({ char, word, place, length }: FlipBoardCellFacts): string =>
    char === undefined
      ? t('hiddenCell', { word, place, length })
      : t('shownCell', { char, word, place, length });

  return (
    <div className="proverb-board" ref={board}>
      <FlipBoard
        labels={{ board: t('board'), cell: nameCell }}
        cells={view?.cells}
        runsOn={view?.runsOn}
        spent={view?.flipsLeft === 0}
        ripple={view && view.status !== 'playing'}
        onFlip={flip}
      />
    </div>
  );
}
