import { Button, Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useLeaderModule, useLeading } from '../kit/big-screen.tsx';
import { EndingActions } from '../kit/ending-actions.tsx';
import { GameFrame, type ToolbarProps } from '../kit/game-frame.tsx';
import { AfterPaint, useAfterPaint } from '../kit/hooks.ts';
import { useText } from '../kit/host.ts';
import { choose, usePermission, useSession } from '../kit/session.tsx';
import { catalogue } from '../locales/catalogue.ts';
import { Board, Verdict } from './board.tsx';
import { choicesSpec, MODES } from './deal.ts';
import type { WordScreenTypes } from './definition.ts';
import { Help } from './help.tsx';
import { Controls } from './keys.tsx';
import { Options } from './options.tsx';
import { recap } from './recap.ts';
import './word.css';
import { describeBoard } from './wording.ts';

/** A clue with more characters than this is probably a sentence, so it is set in smaller type. */
const LONG_CLUE = 24;

const loadHelp: ToolbarProps['loadHelp'] = async () => ({ Help });
const loadOptions: ToolbarProps['loadOptions'] = async () => ({ Options });

const loadLeader = (): Promise<typeof import('./leader.tsx')> => import('./leader.tsx');

function Modes(): ReactNode {
  const session = useSession<WordScreenTypes>();
  const { store, host } = session;
  const t = host.text(catalogue('word'));
  const mode = useStore(store, ({ round }) => round?.view.mode ?? null);
  return (
    <Segmented
      className="word-modes"
      label={t('mode')}
      hideLabel
      options={MODES.map((value) => ({ value, label: recap.modeName(value, host) }))}
      value={mode}
      disabled={!mode}
      data-guard
      onChange={(picked) => picked && choose(session, choicesSpec, { mode: picked })}
    />
  );
}

function Puzzle(): ReactNode {
  const session = useSession<WordScreenTypes>();
  const t = useText(catalogue('word'));
  const view = useStore(session.store, ({ round }) => round?.view);
  const roundId = useStore(session.store, ({ round }) => round?.id);
  const mayChoose = usePermission('mayChoose');
  const clue = view?.clue ?? '';
  const ended = view !== undefined && view.status !== 'playing';
  const over = useAfterPaint(ended) && view;
  const firstLetter = view?.mode === 'first-letter';
  return (
    <div className="word" data-over={over ? true : undefined}>
      <AfterPaint change={view}>
        <p className="word-clue" key={clue} data-long={clue.length > LONG_CLUE || undefined}>
          {clue && <span>{`${t('clue')} `}</span>}
          <strong dir="auto">{clue}</strong>
        </p>
        {ended && firstLetter ? <Verdict view={view} /> : <Board view={view} roundId={roundId} />}
      </AfterPaint>
      <Controls view={view} />
      {over && (
        <div className="word-ending">
          {!firstLetter && <Verdict view={view} />}
          <EndingActions nextLabel={t('nextWord')}>
            {firstLetter && mayChoose && (
              <Button onClick={() => choose(session, choicesSpec, { mode: 'classic' })}>
                {t('tryClassic')}
              </Button>
            )}
          </EndingActions>
        </div>
      )}
    </div>
  );
}

export function Screen(): ReactNode {
  const { store, host } = useSession<WordScreenTypes>();
  const t = host.text(catalogue('word'));
  const leading = useLeading();
  const leader = useLeaderModule(loadLeader);
  function readBoard(): string {
    const { round } = store.getState();
    return round ? describeBoard(round.view, host) : '';
  }
  return (
    <GameFrame
      title={t('title')}
      loadHelp={loadHelp}
      loadOptions={loadOptions}
      describeBoard={leading ? undefined : readBoard}
      modes={
        <>
          {leader && <leader.LeaderSwitch />}
          {!leading && <Modes />}
        </>
      }
    >
      {leader && leading ? <leader.Leader /> : <Puzzle />}
    </GameFrame>
  );
}
