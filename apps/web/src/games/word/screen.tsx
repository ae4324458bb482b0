import { Button, Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameFrame } from '../../play/game-frame.tsx';
import { RoundActions } from '../../play/round-actions.tsx';
import { useLoaded } from '../../shell/use-loaded.ts';
import { Board } from './board.tsx';
import { Controls } from './controls.tsx';
import { loadPacks } from './deal.ts';
import { entry } from './entry.ts';
import { MODE_OPTIONS } from './modes.ts';
import { choose, store } from './store.ts';
import { Verdict } from './verdict.tsx';
import './word.css';
import { describeBoard } from './wording.ts';

/** A longer clue is a sentence, and is set as one. */
const LONG_CLUE = 24;

const loadHelp = (): Promise<typeof import('./help.tsx')> => import('./help.tsx');
const loadOptions = (): Promise<typeof import('./options.tsx')> => import('./options.tsx');

export function Screen(): ReactNode {
  const { table, occasion } = useStore(store);
  const view = table?.view;
  const clue = view?.clue ?? '';
  const over = view && view.status !== 'playing';
  const firstLetter = view?.mode === 'first-letter';
  // Fetched once play has begun, so that the next word is dealt at once.
  useLoaded(table && !occasion ? loadPacks : null);

  return (
    <GameFrame
      entry={entry}
      store={store}
      loadHelp={loadHelp}
      loadOptions={loadOptions}
      describeBoard={() => (view ? describeBoard(view) : '')}
      modes={
        <Segmented
          className="word-modes"
          label="Mode"
          hideLabel
          options={MODE_OPTIONS}
          value={view?.mode ?? null}
          disabled={!view}
          onChange={(mode) => mode && choose({ mode })}
        />
      }
    >
      <div className="word" data-over={over || undefined}>
        <p className="word-clue" key={clue} data-long={clue.length > LONG_CLUE || undefined}>
          {clue && <span>Clue </span>}
          <strong>{clue}</strong>
        </p>
        {over && firstLetter ? <Verdict view={view} /> : <Board table={table} />}
        <Controls view={view} hinted={table?.draft ?? []} />
        {over && (
          <div className="word-ending">
            {!firstLetter && <Verdict view={view} />}
            <RoundActions entry={entry} store={store} nextLabel="Next word">
              {firstLetter && (
                <Button onClick={() => choose({ mode: 'classic' })}>Try Classic</Button>
              )}
            </RoundActions>
          </div>
        )}
      </div>
    </GameFrame>
  );
}
