import { useRef, type ReactNode, type RefObject } from 'react';
import { useStore } from 'zustand';
import { GameFrame } from '../kit/game-frame.tsx';
import { useReady, useSession } from '../kit/session.tsx';
import { useLeaderModule, useLeading } from '../kit/big-screen.tsx';
import { useLoaded } from '../kit/hooks.ts';
import { Board } from './board.tsx';
import { catalogue } from '../locales/catalogue.ts';
import { Ending } from './ending.tsx';
import { GuessPanel } from './guess-panel.tsx';
import { PackButton } from './pack-button.tsx';
import './proverb.css';
import type { ProverbScreenTypes } from './types.ts';
import { describeBoard } from './wording.ts';

const loadHelp = (): Promise<typeof import('./help/help.tsx')> => import('./help/help.tsx');
const loadLeader = (): Promise<typeof import('./leader/leader.tsx')> =>
  import('./leader/leader.tsx');
const loadStars = (): Promise<typeof import('./stars.ts')> => import('./stars.ts');

const owner = (words: ReactNode): ReactNode => <span className="proverb-owner">{words}</span>;

function UnderBoard({ board }: { readonly board: RefObject<HTMLElement | null> }): ReactNode {
  const { store } = useSession<ProverbScreenTypes>();
  const ended = useStore(store, ({ round }) =>
    round?.view.status === 'playing' ? undefined : round?.view,
  );
  const stars = useLoaded(useReady() ? loadStars : null);
  return (
    <div className="proverb-panel">
      {ended ? (
        <Ending view={ended} Stars={typeof stars === 'object' ? stars.Stars : undefined} />
      ) : (
        <GuessPanel board={board} />
      )}
    </div>
  );
}

export function Screen(): ReactNode {
  const { store, host } = useSession<ProverbScreenTypes>();
  const t = host.text(catalogue('proverb'));
  const board = useRef<HTMLDivElement>(null);
  const leading = useLeading();
  const leader = useLeaderModule(loadLeader);
  function readBoard(): string {
    const { round } = store.getState();
    return round ? describeBoard(round.view, host) : '';
  }
  return (
    <GameFrame
      title={t.rich('title', { owner })}
      modes={
        <>
          {leader && <leader.LeaderSwitch sayings />}
          <PackButton />
        </>
      }
      loadHelp={loadHelp}
      describeBoard={leading ? undefined : readBoard}
    >
      {leader && leading ? (
        <leader.Leader />
      ) : (
        <div className="proverb">
          <p className="proverb-rules soft">{t('rules')}</p>
          <Board board={board} />
          <UnderBoard board={board} />
        </div>
      )}
    </GameFrame>
  );
}
