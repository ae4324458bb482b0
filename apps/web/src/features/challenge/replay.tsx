import type { Playthrough } from '@parlour/core';
import type { Recap, Reviewer } from '@parlour/games/kit';
import { Stepper } from '@parlour/ui';
import '@parlour/ui/styles/stepper.css';
import { useMemo, useState, type ReactNode } from 'react';
import { stepsOf, type Step } from './duel.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('challenge');

interface ReplayProps {
  readonly recap: Recap;
  readonly reviewer: Reviewer;
  readonly playthrough: Playthrough;
}

/** A round, one move at a time. */
export function Replay({ recap, reviewer, playthrough }: ReplayProps): ReactNode {
  const steps = useMemo(() => stepsOf(recap, playthrough), [recap, playthrough]);
  const [at, setAt] = useState(0);
  const { view, text } = steps[at] as Step;
  const moves = steps.length - 1;

  return (
    <>
      <Stepper
        value={at}
        count={steps.length}
        onChange={setAt}
        labels={{ previous: t('previousMove'), next: t('nextMove') }}
      >
        {at === 0 ? t('start') : t('move', { move: at, moves })}
      </Stepper>
      <p aria-live="polite">{text}</p>
      <reviewer.Position view={view} />
    </>
  );
}
