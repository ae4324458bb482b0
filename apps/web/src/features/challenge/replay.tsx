import type { Playthrough } from '@parlour/core';
import { Stepper } from '@parlour/ui';
import '@parlour/ui/styles/stepper.css';
import { useMemo, useState, type ReactNode } from 'react';
import type { Recap } from '../../games/entry.ts';
import { stepsOf, type Step } from './duel.ts';

interface ReplayProps {
  readonly recap: Recap;
  readonly playthrough: Playthrough;
}

/** The friend's round, one move at a time. */
export function Replay({ recap, playthrough }: ReplayProps): ReactNode {
  const steps = useMemo(() => stepsOf(recap, playthrough), [recap, playthrough]);
  const [at, setAt] = useState(0);
  const { view, text } = steps[at] as Step;
  const moves = steps.length - 1;

  return (
    <section className="challenge-replay">
      <h3>How your friend played</h3>
      <Stepper
        value={at}
        count={steps.length}
        onChange={setAt}
        labels={{ previous: 'Previous move', next: 'Next move' }}
      >
        {at === 0 ? 'Start' : `Move ${at} of ${moves}`}
      </Stepper>
      <p aria-live="polite">{text}</p>
      <recap.Position view={view} />
    </section>
  );
}
