import type { ShutTheBoxMatchView } from '@parlour/core/shut-the-box/match';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameFrame } from '../../../play/game-frame.tsx';
import { entry } from '../entry.ts';
import '../felt-note.css';
import { useMoment } from '../moment.ts';
import { Table } from '../table.tsx';
import { boardWords } from '../wording.ts';
import { MatchActions } from './match-actions.tsx';
import { MatchSetup } from './match-setup.tsx';
import { Standings } from './scores.tsx';
import { matchStore } from './store.ts';
import { useComputer } from './use-computer.ts';
import { WayOn } from './way-on.tsx';
import { matchPrompt, playerOf, roundWords, totalsWords } from './wording.ts';

const loadHelp = (): Promise<typeof import('../help.tsx')> => import('../help.tsx');
const loadOptions = async (): Promise<{ Options: typeof MatchSetup }> => ({ Options: MatchSetup });

/** The match as it stood before a dead roll, to show while those dice are still in the air. */
function beforeTheEnd(view: ShutTheBoxMatchView): ShutTheBoxMatchView {
  const players = view.players.map((player, seat) =>
    seat === view.seat
      ? { ...player, scores: player.scores.slice(0, -1), total: player.total - view.box.score }
      : player,
  );
  return { ...view, status: 'playing', winners: [], players };
}

export function MatchScreen(): ReactNode {
  const { table } = useStore(matchStore);
  const { rolling = false } = useMoment(table?.view.box);
  const view = rolling && table?.view.box.phase === 'over' ? beforeTheEnd(table.view) : table?.view;
  const flipped = table?.draft ?? [];
  const computer = view !== undefined && playerOf(view).computer;
  const finished = view?.box.phase === 'over' && !rolling;
  useComputer(computer && !rolling ? view.box : undefined, flipped.length > 0);

  return (
    <GameFrame
      entry={entry}
      store={matchStore}
      status={view?.status}
      modes={view && <Standings view={view} />}
      loadHelp={loadHelp}
      loadOptions={loadOptions}
      describeBoard={
        view && (() => `${roundWords(view)}. ${boardWords(view.box, flipped)} ${totalsWords(view)}`)
      }
    >
      {view && (
        <Table
          view={view.box}
          flipped={flipped}
          store={computer ? undefined : matchStore}
          message={matchPrompt(view, flipped)}
          wayOn={(computer || finished) && <WayOn view={view} finished={finished} />}
          onFelt={<p className="box-felt-note">{roundWords(view)}</p>}
        >
          <MatchActions view={view} />
        </Table>
      )}
    </GameFrame>
  );
}
