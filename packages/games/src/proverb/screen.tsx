import type { ProverbView } from '@parlour/core/proverb';
import { Stars } from '@parlour/ui';
import '@parlour/ui/styles/stars.css';
import { useRef, type ReactNode, type RefObject } from 'react';
import { useStore } from 'zustand';
import { useLeaderModule, useLeading } from '../kit/big-screen.tsx';
import { EndingActions } from '../kit/ending-actions.tsx';
import { GameFrame, type ToolbarProps } from '../kit/game-frame.tsx';
import { useHost } from '../kit/host.ts';
import { useSession } from '../kit/session.tsx';
import { isolate } from '../kit/text.ts';
import { catalogue } from '../locales/catalogue.ts';
import { Board } from './board.tsx';
import type { ProverbScreenTypes } from './definition.ts';
import { GuessPanel } from './guess-panel.tsx';
import { Help } from './help.tsx';
import { PackButton } from './options.tsx';
import { useMeaning } from './packs.ts';
import './proverb.css';
import { describeBoard, describeStars, describeVerdict } from './wording.ts';

function Ending({ view }: { readonly view: ProverbView }): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('proverb'));
  const { stars, answer, clue } = view;
  const lang = view.language ?? undefined;
  const meaning = useMeaning(answer, view.language);
  return (
    <>
      {stars !== null && <Stars count={stars} labels={{ stars: (values) => t('stars', values) }} />}
      <div className="proverb-verdict">
        <h2>{describeVerdict(view, host)}</h2>
        {stars !== null && <p className="soft">{describeStars(view, host)}</p>}
      </div>
      {answer !== null && (
        <div className="proverb-answer">
          <p lang={lang}>{t('quoted', { text: isolate(answer) })}</p>
          <p className="soft" dir="auto" lang={meaning && lang}>
            {meaning ?? clue}
          </p>
        </div>
      )}
      <EndingActions nextLabel={t('nextProverb')} />
    </>
  );
}

const loadHelp: ToolbarProps['loadHelp'] = async () => ({ Help });
const loadLeader = (): Promise<typeof import('./leader.tsx')> => import('./leader.tsx');

const owner = (words: ReactNode): ReactNode => <span className="proverb-owner">{words}</span>;

function UnderBoard({ board }: { readonly board: RefObject<HTMLElement | null> }): ReactNode {
  const { store } = useSession<ProverbScreenTypes>();
  const ended = useStore(store, ({ round }) =>
    round?.view.status === 'playing' ? undefined : round?.view,
  );
  return (
    <div className="proverb-panel">
      {ended ? <Ending view={ended} /> : <GuessPanel board={board} />}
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
