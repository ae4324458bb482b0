import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { Button } from '@parlour/ui';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Turn } from './turn.ts';
import { useTableKeys } from './use-table-keys.ts';

interface TurnButtonsProps {
  readonly view: ShutTheBoxView;
  /** `undefined` while nobody at the screen may move. */
  readonly turn: Turn | undefined;
  /** Whether a tap made before start-up still means "make the first roll". */
  readonly early: boolean;
  /** Stands in the buttons' place, when the way on is something else. */
  readonly instead?: ReactNode;
}

export function TurnButtons({ view, turn, early, instead }: TurnButtonsProps): ReactNode {
  const rollButton = useRef<HTMLButtonElement>(null);
  const endButton = useRef<HTMLButtonElement>(null);
  const toRoll = view.phase === 'roll';
  const canRoll = toRoll && turn !== undefined;
  useTableKeys(view, turn, endButton);

  // Each half of a turn hands the focus to the other, if it was on a control that is now done with.
  const lastPhase = useRef<string>(null);
  // Before start-up there is no phase, so a page that has just opened leaves the focus at its top.
  const waiting = early ? null : 'waiting';
  const playing = view.rolls === 0 ? 'new' : view.phase;
  const phase = turn ? playing : waiting;
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isSpent = focused?.matches('body, :disabled, .box-table *');
    if (lastPhase.current && lastPhase.current !== phase && isSpent) {
      (phase === 'shut' ? endButton : rollButton).current?.focus({ preventScroll: true });
    }
    lastPhase.current = phase;
  }, [phase]);

  if (instead) return <div className="box-turn">{instead}</div>;
  return (
    <div className="box-turn">
      {view.oneDie === 'high-shut' && (
        <Button
          variant="primary"
          disabled={!canRoll || !view.diceAllowed.includes(1)}
          onClick={() => turn?.roll(1)}
        >
          Roll One Die
        </Button>
      )}
      <Button
        ref={rollButton}
        variant="primary"
        data-early={early ? '' : undefined}
        disabled={!canRoll && !early}
        onClick={() => turn?.roll()}
      >
        Roll Dice
      </Button>
      <Button
        ref={endButton}
        variant={toRoll ? 'secondary' : 'primary'}
        disabled={!turn}
        onClick={turn?.end}
      >
        End Turn
      </Button>
    </div>
  );
}
