import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { Button } from '@parlour/ui';
import { useCallback, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { AfterPaint, useLatest } from '../kit/hooks.ts';
import { useBigScreen, useSession, useText, useTransient } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { Board, type BoardProps } from './board.tsx';
import { turnAt, useTableFocus, useTableKeys, type Turn } from './controls.ts';
import type { Plan } from './pencil.tsx';
import './table.css';
import type { Flipped, ShutTheBoxScreenTypes } from './types.ts';
import { useWording } from './wording.ts';

interface TurnButtonsProps {
  readonly view: ShutTheBoxView;
  /** `undefined` while nobody at the screen may move. */
  readonly turn: Turn | undefined;
  /** Whether Roll Dice may be tapped before the scripts have loaded, to roll once they have. */
  readonly early: boolean;
}

function TurnButtons({ view, turn, early }: TurnButtonsProps): ReactNode {
  const t = useText(catalogue('shut-the-box'));
  const toRoll = view.phase === 'roll';
  const canRoll = toRoll && turn !== undefined;
  const choosesDice = view.oneDie === 'high-shut';
  return (
    <div className="box-turn" data-turn data-three={choosesDice || undefined}>
      {choosesDice && (
        <Button
          variant="primary"
          disabled={!canRoll || !view.diceAllowed.includes(1)}
          onClick={() => turn?.roll(1)}
        >
          {t('rollOneDie')}
        </Button>
      )}
      <Button
        variant="primary"
        data-main={toRoll || undefined}
        data-early={early ? '' : undefined}
        disabled={!canRoll && !early}
        onClick={() => turn?.roll()}
      >
        {t('rollDice')}
      </Button>
      <Button
        variant={toRoll ? 'secondary' : 'primary'}
        // Also while a roll that ends the game is in the air, so that the focus has somewhere to be.
        data-main={!toRoll || undefined}
        disabled={!turn}
        onClick={turn?.end}
      >
        {t('endTurn')}
      </Button>
    </div>
  );
}

interface TableProps extends Pick<BoardProps, 'figure' | 'rolls'> {
  readonly view: ShutTheBoxView;
  readonly flipped: Flipped;
  /** Whether somebody at the screen may move. */
  readonly mayMove: boolean;
  /** The line under the board, when there is no note to show. */
  readonly message: string;
  /** Whether Roll Dice may be tapped before the scripts have loaded, to roll once they have. */
  readonly early?: boolean;
  /** A line along the foot of the felt. */
  readonly feltNote?: string;
  /** Takes the place of the turn's buttons. */
  readonly nextAction?: ReactNode;
  /** A puzzle's way of playing a turn, with no dice to roll. */
  readonly plan?: Plan;
  /** What comes below the turn's own buttons. */
  readonly children: ReactNode;
}

/** One box in play, alone or in a match: the board, a line of words and the buttons of a turn. */
export function Table({
  view,
  flipped,
  mayMove,
  message,
  early = false,
  feltNote,
  figure,
  rolls,
  nextAction,
  plan,
  children,
}: TableProps): ReactNode {
  const { t, ownSums } = useWording();
  // A match takes the same moves and drafts, and the table reads its view only from the props.
  const session = useSession<ShutTheBoxScreenTypes>();
  const bigScreen = useBigScreen();
  const roundId = useStore(session.store, ({ round }) => round?.id);
  const { rolling, note, hinted } = useTransient<ShutTheBoxScreenTypes>();
  // Until the dice have settled, nothing may give away that they have ended the game.
  const ended = view.phase === 'over' && !rolling;
  const inSuspense = rolling && (!view.foresight || view.phase === 'over');
  const plainTurn = mayMove && !ended ? turnAt(session, view, flipped) : undefined;
  const turn = plainTurn && plan ? plan.adapt(plainTurn) : plainTurn;
  useTableKeys(view, turn);
  // The step includes whether any turn has been played: taking back a puzzle's first turn
  // disables the Take back button, so the focus must move.
  const step = `${roundId} ${nextAction ? 'next' : plan ? view.turns.length : view.phase} ${view.turns.length > 0} ${ended}`;
  // Before start-up there is no step, so a page that has just opened leaves the focus at its top.
  useTableFocus(early && !mayMove ? null : step, Boolean(nextAction));
  // After a press of a button, the board is redrawn one paint later, so that the button
  // responds at once. A puzzle's roll is not delayed, because it is made by tapping a card.
  const change = mayMove
    ? `${roundId} ${view.turns.length} ${view.foresight || view.phase}`
    : undefined;
  // A card that is tapped before the board has caught up still plays the present turn.
  const latestTurn = useLatest(turn);
  const flip = useCallback((card: number) => latestTurn.current?.flip(card), [latestTurn]);

  return (
    <div className="box-table" data-ended={ended || undefined}>
      <AfterPaint change={change}>
        <Board
          view={view}
          flipped={flipped}
          hinted={hinted}
          rolling={rolling}
          hidesTotal={ownSums && !ended}
          note={feltNote}
          figure={figure}
          rolls={rolls}
          marks={plan?.marks}
          fill={bigScreen}
          onFlip={turn && flip}
        />
        <p className="box-message" data-ended={ended || undefined}>
          {note ?? (inSuspense ? t('rolling') : message)}
        </p>
      </AfterPaint>
      {nextAction ? (
        <div className="box-turn">{nextAction}</div>
      ) : plan ? (
        <div className="box-turn" data-turn>
          {plan.buttons(turn)}
        </div>
      ) : (
        <TurnButtons view={view} turn={turn} early={early} />
      )}
      <div className="box-more">{children}</div>
      <p className="box-keys soft">{t('keys', { tiles: view.tiles, dice: plan ? 'no' : 'yes' })}</p>
    </div>
  );
}
