import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import type { ReactNode } from 'react';
import { Board } from './board.tsx';
import { useMoment } from './moment.ts';
import './table.css';
import { TurnButtons } from './turn-buttons.tsx';
import { turnAt, type Flipped, type Mover } from './turn.ts';

interface TableProps {
  readonly view: ShutTheBoxView;
  readonly flipped: Flipped;
  /** `undefined` while nobody at the screen may move. */
  readonly store: Mover | undefined;
  /** The line under the board, when there is no note to show. */
  readonly message: string;
  /** Whether a tap made before start-up still means "make the first roll". */
  readonly early?: boolean;
  readonly onFelt?: ReactNode;
  /** Takes the place of the turn's buttons. */
  readonly wayOn?: ReactNode;
  /** What comes below the turn's own buttons. */
  readonly children: ReactNode;
}

/** One box in play, alone or in a match: the board, a line of words and the buttons of a turn. */
export function Table({
  view,
  flipped,
  store,
  message,
  early = false,
  onFelt,
  wayOn,
  children,
}: TableProps): ReactNode {
  const { rolling, note, hint } = useMoment(view);
  // Until the dice have settled, nothing may give away that they have ended the game.
  const ended = view.phase === 'over' && !rolling;
  const turn = store && !ended ? turnAt(view, flipped, store) : undefined;

  return (
    <div className="box-table">
      <Board
        view={view}
        flipped={flipped}
        hinted={hint?.type === 'shut' ? hint.tiles : undefined}
        rolling={rolling}
        onFlip={turn?.flip}
      >
        {onFelt}
      </Board>
      <p className="box-message" data-ended={ended || undefined}>
        {note ?? (rolling ? 'Rolling…' : message)}
      </p>
      <TurnButtons view={view} turn={turn} early={early} instead={wayOn} />
      <div className="box-more">{children}</div>
      <p className="box-keys soft">
        {`Keys: 1 to 9 flip cards${view.tiles > 9 ? ', 0 flips 10' : ''}${view.tiles > 10 ? ', − and = flip 11 and 12' : ''}. Enter rolls and ends a turn.`}
      </p>
    </div>
  );
}
