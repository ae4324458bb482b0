import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { Button } from '@parlour/ui';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Turn } from './turn.ts';

interface TurnButtonsProps {
  readonly view: ShutTheBoxView;
  /** `undefined` while nobody at the screen may move. */
  readonly turn: Turn | undefined;
  /** Whether a tap made before start-up still means "make the first roll". */
  readonly early: boolean;
}

export function TurnButtons({ view, turn, early }: TurnButtonsProps): ReactNode {
  const rollButton = useRef<HTMLButtonElement>(null);
  const endButton = useRef<HTMLButtonElement>(null);
  const toRoll = view.phase === 'roll';
  const canRoll = toRoll && turn !== undefined;

  // Each half of a turn hands the focus to the other, if it was on a control that is now done with.
  const lastPhase = useRef<string>(null);
  const phase = turn ? view.phase : 'waiting';
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isSpent = focused?.matches('body, :disabled, .box-turn *, .box-board *');
    if (lastPhase.current && lastPhase.current !== phase && isSpent) {
      (phase === 'roll' ? rollButton : endButton).current?.focus({ preventScroll: true });
    }
    // Not on arrival, though: a page that has just opened leaves the focus at its top.
    if (phase !== 'waiting' || lastPhase.current) lastPhase.current = phase;
  }, [phase]);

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
