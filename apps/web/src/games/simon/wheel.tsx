import type { SimonPhase, SimonView } from '@parlour/core/simon';
import { SimonWheel } from '@parlour/ui';
import '@parlour/ui/styles/simon-wheel.css';
import { useEffect, type ReactNode } from 'react';
import { advance, centreButton, KEY_HINTS, press } from './controls.ts';
import { useStage } from './stage.ts';

const CENTRE: Readonly<Record<SimonPhase, string>> = {
  ready: 'Start',
  showing: 'Watch',
  input: 'Your turn',
  cleared: 'Continue',
  paused: 'Continue',
  over: 'Restart',
};

interface WheelProps {
  readonly view: SimonView;
  /** False for a daily or a challenge, which is played once. */
  readonly mayRestart: boolean;
}

export function Wheel({ view, mayRestart }: WheelProps): ReactNode {
  const { lit, step, settling } = useStage();

  const { phase, pressed, length } = view;
  const stepping = step !== null && step < length - 1;
  const finished = phase === 'over' && !mayRestart;
  const inactive = !stepping && (phase === 'showing' || phase === 'input' || finished);
  const label = stepping ? 'Next pad' : finished ? 'Finished' : CENTRE[phase];

  // A pad that takes no more presses hands the focus on, though not while fingers are still going.
  const wantsFocus = !inactive && !settling;
  useEffect(() => {
    if (wantsFocus && document.activeElement?.matches('[data-pad], .simon-title')) {
      centreButton.current?.focus({ preventScroll: true });
    }
  }, [wantsFocus]);

  return (
    <SimonWheel
      lit={lit ?? view.expected}
      beat={pressed.length}
      active={phase === 'input'}
      dimmed={phase === 'showing' || view.mistake !== null}
      right={view.expected}
      wrong={view.mistake?.pad}
      progress={{ done: pressed.length, total: length + (view.adding ? 1 : 0) }}
      keyHints={KEY_HINTS}
      onPress={press}
      centre={{
        ref: centreButton,
        children: label,
        'aria-disabled': inactive,
        'data-early': phase === 'ready' ? '' : undefined,
        repeatable: stepping,
        onClick: advance,
      }}
    />
  );
}
