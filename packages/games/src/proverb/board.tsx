import { typedCells, type ProverbView } from '@parlour/core/proverb';
import { FlipBoard, type FlipBoardCell } from '@parlour/ui';
import '@parlour/ui/styles/flip-board.css';
import '@parlour/ui/styles/flip-cell.css';
import { useDeferredValue, type ReactNode, type RefObject } from 'react';
import { useStore } from 'zustand';
import { AfterPaint } from '../kit/hooks.ts';
import { useBigScreen } from '../kit/big-screen.tsx';
import { useFocusOnStep } from '../kit/focus.ts';
import { useSession } from '../kit/session.tsx';
import { typedText } from './draft.ts';
import type { ProverbScreenTypes } from './definition.ts';
import { useBoardLabels } from './wording.ts';

/** The view's cells, with a half-typed guess laid over them. */
function cellsOf(view: ProverbView, text: string): readonly FlipBoardCell[] {
  if (!text) return view.cells;
  const typed = typedCells(view, text).cells;
  return view.cells.map((cell, index) => {
    const over = typed[index];
    return over ? { ...cell, typed: over.text, mismatch: over.clash } : cell;
  });
}

export function Board({ board }: { readonly board: RefObject<HTMLDivElement | null> }): ReactNode {
  const { store } = useSession<ProverbScreenTypes>();
  const labels = useBoardLabels();
  const view = useStore(store, ({ round }) => round?.view);
  const text = useStore(store, ({ round }) => typedText(round));
  const big = useBigScreen();
  const roundId = useStore(store, ({ round }) => round?.id ?? null);
  // "Next proverb" leaves with its round, and would take the focus with it.
  useFocusOnStep(useDeferredValue(roundId), () => board.current?.querySelector('button'));

  function flip(index: number): void {
    const { round } = store.getState();
    const last = round?.view.flipsLeft === 1;
    store.dispatch({ type: 'flip', index }, last ? { ...round.draft, step: 'warned' } : undefined);
  }

  return (
    <div className="proverb-board" ref={board}>
      <AfterPaint change={view && roundId + view.status}>
        <FlipBoard
          labels={labels}
          cells={view && cellsOf(view, text)}
          lang={view?.language ?? undefined}
          dir={view?.direction}
          runsOn={view?.runsOn}
          spent={view?.flipsLeft === 0}
          ripple={view && view.status !== 'playing'}
          fill={big}
          onFlip={flip}
        />
      </AfterPaint>
    </div>
  );
}
