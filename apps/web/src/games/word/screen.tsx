import { Button, GuessesLeft, Segmented, TileRack } from '@parlour/ui';
import '@parlour/ui/styles/guesses-left.css';
import '@parlour/ui/styles/segmented.css';
import '@parlour/ui/styles/tile-rack.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameFrame } from '../../play/game-frame.tsx';
import { RoundActions } from '../../play/round-actions.tsx';
import { Controls } from './controls.tsx';
import { entry } from './entry.ts';
import { choose, MODES, store } from './store.ts';
import { Verdict } from './verdict.tsx';
import './word.css';
import { describeBoard, MODE_NAMES, spell } from './wording.ts';

const MODE_OPTIONS = MODES.map((value) => ({ value, label: MODE_NAMES[value] }));
const loadHelp = (): Promise<typeof import('./help.tsx')> => import('./help.tsx');

export function Screen(): ReactNode {
  const { table } = useStore(store);
  const view = table?.view;
  const over = view && view.status !== 'playing';
  const firstLetter = view?.mode === 'first-letter';

  return (
    <GameFrame
      entry={entry}
      store={store}
      loadHelp={loadHelp}
      describeBoard={() => (view ? describeBoard(view) : '')}
      modes={
        <Segmented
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
        <p className="word-clue">
          {view?.clue && (
            <>
              <span>Clue </span>
              <strong>{view.clue}</strong>
            </>
          )}
        </p>
        <div className="word-board">
          {over && firstLetter ? (
            <Verdict view={view} />
          ) : (
            <TileRack
              key={table?.round.id}
              letters={view?.letters ?? []}
              missed={view?.missed}
              label={spell}
            />
          )}
        </div>
        <div className="word-tally">
          {view && !firstLetter && (
            <GuessesLeft left={view.guessesLeft} total={view.guessesAllowed} />
          )}
        </div>
        <Controls view={view} />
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
