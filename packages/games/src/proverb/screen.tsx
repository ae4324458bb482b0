import { useRef, type ReactNode, type RefObject } from 'react';
import { useStore } from 'zustand';
import { GameFrame } from '../kit/game-frame.tsx';
import { useSession } from '../kit/game-screen.tsx';
import { Board } from './board.tsx';
import { proverbCatalogue } from './catalogue.ts';
import { Ending } from './ending.tsx';
import { GuessPanel } from './guess-panel.tsx';
import { PackButton } from './pack-button.tsx';
import './proverb.css';
import type { ProverbScreenTypes } from './types.ts';
import { describeBoard } from './wording.ts';

const loadHelp = (): Promise<typeof import('./help/help.tsx')> => import('./help/help.tsx');

const owner = (words: ReactNode): ReactNode => <span className="proverb-owner">{words}</span>;

function UnderBoard({ board }: { readonly board: RefObject<HTMLElement | null> }): ReactNode {
  const { store } = useSession<ProverbScreenTypes>();
  const ended = useStore(store, ({ round }) =>
    round?.view.status === 'playing' ? undefined : round?.view,
  );
  return (
    <div className="proverb-desk">
      {ended ? <Ending view={ended} /> : <GuessPanel board={board} />}
    </div>
  );
}

export function Screen(): ReactNode {
  const { store, host } = useSession<ProverbScreenTypes>();
  const t = host.text(proverbCatalogue);
  const board = useRef<HTMLDivElement>(null);
  function readBoard(): string {
    const { round } = store.getState();
    return round ? describeBoard(round.view, host) : '';
  }
  return (
    <GameFrame
      title={t.rich('title', { owner })}
      modes={<PackButton />}
      loadHelp={loadHelp}
      describeBoard={readBoard}
    >
      <p className="proverb-rules soft">{t('rules')}</p>
      <Board board={board} />
      <UnderBoard board={board} />
    </GameFrame>
  );
}
