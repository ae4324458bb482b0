import type { ShutTheBoxMatchView } from '@parlour/core/shut-the-box/match';
import { Button } from '@parlour/ui';
import { useContext, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import {
  GameDialog,
  GameFrame,
  usePermission,
  useRound,
  useSession,
  useText,
  type ToolbarProps,
} from '../../kit/index.ts';
import { catalogue } from '../../locales/catalogue.ts';
import { focusMainButton, MatchSwitchContext } from '../controls.ts';
import { Help } from '../help.tsx';
import { Table } from '../table.tsx';
import type { ShutTheBoxMatchScreenTypes } from '../types.ts';
import { useWording } from '../wording.ts';
import { skipAhead, useComputer } from './effects.ts';
import { ScoreSheet, Standings } from './scores.tsx';
import { chooseSeating, MatchSetup } from './setup.tsx';
import { matchBoardWords, matchPrompt, playerOf, whoseBox } from './wording.ts';

interface NextActionProps {
  readonly view: ShutTheBoxMatchView;
  /** Whether the box is finished and its dice have settled. If not, a computer is playing it. */
  readonly finished: boolean;
}

/** The one thing to do next, whenever that is not a person's roll or flip. */
function NextAction({ view, finished }: NextActionProps): ReactNode {
  const { host, store } = useSession<ShutTheBoxMatchScreenTypes>();
  const t = host.text(catalogue('shut-the-box/match'));
  const mayRestart = usePermission('mayRestart');

  function playAgain(): void {
    chooseSeating(host, { ...view.box, players: view.players, rounds: view.rounds });
    store.next();
  }

  function nextStep(): [label: string, go: () => void] {
    if (!finished) return [t('skipAhead'), () => skipAhead(store)];
    if (view.status !== 'playing') return [t('playAgain'), playAgain];
    const { name } = playerOf(view, 1);
    return [t('pass', { name }), () => store.dispatch({ type: 'pass' }, [])];
  }

  if (view.status !== 'playing' && !mayRestart) return null;
  const [label, go] = nextStep();
  return (
    <Button
      variant={finished ? 'primary' : 'secondary'}
      data-main
      data-guard={finished || undefined}
      onClick={go}
    >
      {label}
    </Button>
  );
}

function MatchActions({ view }: { readonly view: ShutTheBoxMatchView }): ReactNode {
  const t = useText(catalogue('shut-the-box/match'));
  const matchSwitch = useContext(MatchSwitchContext);
  const [sheetOpen, setSheetOpen] = useState(false);
  return (
    <div className="actions">
      <Button aria-haspopup="dialog" onClick={() => setSheetOpen(true)}>
        {t('scoreSheet')}
      </Button>
      {matchSwitch && <Button onClick={() => matchSwitch.showMatch(false)}>{t('playSolo')}</Button>}
      <GameDialog open={sheetOpen} title={t('scoreSheet')} onClose={() => setSheetOpen(false)}>
        <ScoreSheet view={view} />
      </GameDialog>
    </div>
  );
}

function Options({ close }: { readonly close: () => void }): ReactNode {
  const session = useSession<ShutTheBoxMatchScreenTypes>();
  function show(): void {
    // The dialog must be gone before anything behind it can take the focus.
    flushSync(close);
    focusMainButton(session);
  }
  return <MatchSetup store={session.store} show={show} />;
}

const loadHelp: ToolbarProps['loadHelp'] = async () => ({ Help });
const loadOptions: ToolbarProps['loadOptions'] = async () => ({ Options });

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
