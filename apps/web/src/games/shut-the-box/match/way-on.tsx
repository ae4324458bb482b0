import type { ShutTheBoxMatchView } from '@parlour/core/shut-the-box/match';
import { Button } from '@parlour/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { matchStore, skipAhead, startMatch } from './store.ts';
import { playerOf } from './wording.ts';

interface WayOnProps {
  readonly view: ShutTheBoxMatchView;
  /** Whether the box is finished and its dice have settled. If not, a computer is playing it. */
  readonly finished: boolean;
}

function playAgain(): void {
  const { table } = matchStore.getState();
  if (table) startMatch(table.round.playthrough.deal);
}

function nextStep({ view, finished }: WayOnProps): [label: string, go: () => void] {
  if (!finished) return ['Skip ahead', skipAhead];
  if (view.status !== 'playing') return ['Play again', playAgain];
  return [`Pass to ${playerOf(view, 1).name}`, () => matchStore.act({ type: 'pass' }, [])];
}

/** The one thing to do next, whenever that is not a person's roll or flip. */
export function WayOn(props: WayOnProps): ReactNode {
  const [label, go] = nextStep(props);
  const button = useRef<HTMLButtonElement>(null);

  // It takes over from the turn's buttons, but not on a page that has only just opened.
  useEffect(() => {
    if (matchStore.getState().table?.live) button.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Button ref={button} variant={props.finished ? 'primary' : 'secondary'} onClick={go}>
      {label}
    </Button>
  );
}
