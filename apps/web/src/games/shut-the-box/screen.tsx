import { shutTheBox } from '@parlour/core/shut-the-box';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameFrame } from '../../play/game-frame.tsx';
import { RoundActions } from '../../play/round-actions.tsx';
import { entry } from './entry.ts';
import { useMoment } from './moment.ts';
import { rulesName } from './rule-names.ts';
import { StartAgain } from './start-again.tsx';
import { store } from './store.ts';
import { Table } from './table.tsx';
import { boardWords, prompt } from './wording.ts';

/** What the prerendered frame shows: any standard game looks the same before its first roll. */
const UNPLAYED = shutTheBox.view(shutTheBox.start(shutTheBox.deal('')));

const loadHelp = (): Promise<typeof import('./help.tsx')> => import('./help.tsx');

export function Screen(): ReactNode {
  const { table, occasion } = useStore(store);
  const view = table?.view ?? UNPLAYED;
  const flipped = table?.draft ?? [];
  const status = useMoment(view).rolling ? 'playing' : view.status;

  return (
    <GameFrame
      entry={entry}
      store={store}
      status={status}
      modes={<p className="soft">{rulesName(view)}</p>}
      loadHelp={loadHelp}
      describeBoard={() => `${boardWords(view, flipped)} ${prompt(view, flipped)}`}
    >
      <Table
        view={view}
        flipped={flipped}
        store={table ? store : undefined}
        message={prompt(view, flipped)}
        early={view.rolls === 0}
      >
        {status === 'playing' ? (
          <div className="actions">
            {!occasion && (
              <StartAgain
                what="Game"
                underWay={view.rolls > 0}
                disabled={!table}
                onStart={store.next}
              />
            )}
          </div>
        ) : (
          <RoundActions entry={entry} store={store} nextLabel="Start New Game" />
        )}
      </Table>
    </GameFrame>
  );
}
