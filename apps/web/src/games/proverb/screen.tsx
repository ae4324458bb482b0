import type { ProverbAction } from '@parlour/core/proverb';
import { FlipBoard } from '@parlour/ui';
import '@parlour/ui/styles/flip-board.css';
import '@parlour/ui/styles/flip-cell.css';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameFrame } from '../../play/game-frame.tsx';
import { announce } from '../../shell/announcements.ts';
import { Desk } from './desk.tsx';
import { Ending } from './ending.tsx';
import { entry } from './entry.ts';
import { PackButton } from './pack-button.tsx';
import './proverb.css';
import { store, type Draft, type ProverbTable } from './store.ts';
import { describeBoard, REFUSALS } from './wording.ts';

const loadHelp = (): Promise<typeof import('./help.tsx')> => import('./help.tsx');

const title = (
  <>
    <span className="proverb-owner">{"Parlour's "}</span>Proverb Puzzle
  </>
);

export function Screen(): ReactNode {
  const { table } = useStore(store);
  const view = table?.view;
  const over = view && view.status !== 'playing';
  const board = useRef<HTMLDivElement>(null);
  // A refusal belongs to the table that it met, so any change at all withdraws it.
  const [refused, setRefused] = useState<{ at: ProverbTable | null; text?: string }>();

  function explain(text: string): void {
    setRefused({ at: store.getState().table, text });
    announce(text);
  }

  function attempt(action: ProverbAction, draft?: Draft): void {
    const refusal = REFUSALS[store.act(action, draft) ?? ''];
    if (refusal) explain(refusal);
  }

  function flip(index: number): void {
    const last = table?.view.flipsLeft === 1;
    attempt({ type: 'flip', index }, last ? { ...table.draft, step: 'warned' } : undefined);
  }

  // "Next proverb" leaves with its round, and would take the focus with it.
  const roundId = table?.round.id;
  const lastRoundId = useRef(roundId);
  useEffect(() => {
    if (
      lastRoundId.current &&
      lastRoundId.current !== roundId &&
      document.activeElement === document.body
    ) {
      board.current?.querySelector('button')?.focus();
    }
    lastRoundId.current = roundId;
  }, [roundId]);

  return (
    <GameFrame
      entry={entry}
      store={store}
      title={title}
      modes={<PackButton ready={table !== null} />}
      loadHelp={loadHelp}
      describeBoard={() => (view ? describeBoard(view) : '')}
    >
      <p className="proverb-rules soft">
        Flip up to half the letters, then name the proverb. You have three guesses. Every flip you
        save earns a star.
      </p>
      <div className="proverb-board" ref={board}>
        <FlipBoard
          label="Proverb"
          cells={view?.cells}
          runsOn={view?.runsOn}
          spent={view?.flipsLeft === 0}
          ripple={over}
          onFlip={flip}
        />
      </div>
      <div className="proverb-desk">
        {table && over ? (
          <Ending table={table} />
        ) : (
          <Desk
            table={table}
            refusal={refused?.at === table ? refused.text : undefined}
            attempt={attempt}
            explain={explain}
            board={board}
          />
        )}
      </div>
    </GameFrame>
  );
}
