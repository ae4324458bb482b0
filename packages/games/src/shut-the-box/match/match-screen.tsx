import type { ShutTheBoxMatchView } from '@parlour/core/shut-the-box/match';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { GameFrame, useRound, useSession } from '../../kit/index.ts';
import { Help } from '../help/help.tsx';
import { focusMainButton } from '../table-focus.ts';
import { Table } from '../table.tsx';
import { useWording } from '../wording.ts';
import { MatchActions } from './match-actions.tsx';
import { MatchSetup } from './match-setup.tsx';
import { NextAction } from './next-action.tsx';
import { Standings } from './scores.tsx';
import type { ShutTheBoxMatchScreenTypes } from './types.ts';
import { useComputer } from './use-computer.ts';
import { matchBoardWords, matchPrompt, playerOf, whoseBox } from './wording.ts';

function Options({ close }: { readonly close: () => void }): ReactNode {
  const session = useSession<ShutTheBoxMatchScreenTypes>();
  function show(): void {
    // The dialog must be gone before anything behind it can take the focus.
    flushSync(close);
    focusMainButton(session);
  }
  return <MatchSetup store={session.store} show={show} />;
}

// The match is itself downloaded on request, so it brings its dialogs with it.
const loadHelp = async (): Promise<{ Help: typeof Help }> => ({ Help });
const loadOptions = async (): Promise<{ Options: typeof Options }> => ({ Options });

/** The match as it stood before a roll that ends the box, to show while those dice are rolling. */
function beforeTheEnd(view: ShutTheBoxMatchView): ShutTheBoxMatchView {
  const players = view.players.map((player, seat) =>
    seat === view.seat
      ? { ...player, scores: player.scores.slice(0, -1), total: player.total - view.box.score }
      : player,
  );
  return { ...view, status: 'playing', winners: [], players };
}

export function MatchScreen(): ReactNode {
  const wording = useWording();
  const { transient } = useSession<ShutTheBoxMatchScreenTypes>();
  const round = useRound<ShutTheBoxMatchScreenTypes>();
  const rolling = useStore(transient, (state) => state.rolling ?? false);
  const view = rolling && round?.view.box.phase === 'over' ? beforeTheEnd(round.view) : round?.view;
  const flipped = round?.draft ?? [];
  const computer = view !== undefined && playerOf(view).computer;
  const finished = view?.box.phase === 'over' && !rolling;
  useComputer(computer && !rolling ? view.box : undefined, flipped.length > 0);

  return (
    <GameFrame
      title={wording.t('title')}
      name="shut-the-box"
      status={view?.status}
      standings={view && <Standings view={view} />}
      loadHelp={loadHelp}
      loadOptions={loadOptions}
      describeBoard={view && (() => matchBoardWords(wording, view, flipped))}
    >
      {view && (
        <Table
          view={view.box}
          flipped={flipped}
          mayMove={!computer}
          message={matchPrompt(wording, view, flipped)}
          nextAction={(computer || finished) && <NextAction view={view} finished={finished} />}
          feltNote={whoseBox(wording, view)}
        >
          <MatchActions view={view} />
        </Table>
      )}
    </GameFrame>
  );
}
