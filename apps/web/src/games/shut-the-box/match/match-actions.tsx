import type { ShutTheBoxMatchView } from '@parlour/core/shut-the-box/match';
import { Button, Dialog } from '@parlour/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { choices } from '../choices.ts';
import './match-actions.css';
import { ScoreSheet } from './scores.tsx';
import { matchStore, skipAhead, startMatch } from './store.ts';
import { playerOf } from './wording.ts';

interface MatchActionsProps {
  readonly view: ShutTheBoxMatchView;
  readonly rolling: boolean;
  /** Whether a move has been made on this page. */
  readonly live: boolean;
}

function playAgain(): void {
  const { table } = matchStore.getState();
  if (table) startMatch(table.round.playthrough.deal);
}

/** The next thing to do, whenever that is not a person's roll or flip. */
function wayOn(view: ShutTheBoxMatchView, rolling: boolean): [string, () => void] | undefined {
  if (view.box.phase !== 'over' || rolling) {
    return playerOf(view).computer ? ['Skip ahead', skipAhead] : undefined;
  }
  if (view.status !== 'playing') return ['Play again', playAgain];
  return [`Pass to ${playerOf(view, 1).name}`, () => matchStore.act({ type: 'pass' }, [])];
}

export function MatchActions({ view, rolling, live }: MatchActionsProps): ReactNode {
  const [sheetOpen, setSheetOpen] = useState(false);
  const [label, go] = wayOn(view, rolling) ?? [];
  const way = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (live && label) way.current?.focus({ preventScroll: true });
  }, [live, label]);

  return (
    <div className="box-match-actions">
      {label && (
        <Button
          ref={way}
          className="box-way"
          variant={go === skipAhead ? 'secondary' : 'primary'}
          onClick={go}
        >
          {label}
        </Button>
      )}
      <Button
        className="box-sheet"
        variant="quiet"
        aria-haspopup="dialog"
        onClick={() => setSheetOpen(true)}
      >
        Score sheet
      </Button>
      <Button className="box-solo" variant="quiet" onClick={() => choices.set({ match: false })}>
        Play solo
      </Button>
      <Dialog open={sheetOpen} title="Score sheet" onClose={() => setSheetOpen(false)}>
        <ScoreSheet view={view} />
      </Dialog>
    </div>
  );
}
