import { replay, type GameTypes, type Playthrough } from '@parlour/core';
import type { Recap, Reviewer } from '@parlour/games/kit';
import { Stepper } from '@parlour/ui';
import '@parlour/ui/styles/stepper.css';
import { useState, type ReactNode } from 'react';
import { portalHost } from '../../shell/host.ts';
import { portalText } from '../../shell/text.ts';
import './replay.css';

const t = portalText('challenge');

interface Step {
  readonly view: GameTypes['view'];
  readonly text: string;
}

/** The opening position, then each move that is worth a look. */
function stepsOf(recap: Recap, { deal, actions }: Playthrough): Step[] {
  const views = replay(recap.game, deal, actions).map(recap.game.view);
  return views.flatMap((view, at) => {
    const [before, action] = [views[at - 1], actions[at - 1]];
    const text =
      before && action
        ? recap.describeMove({ before, action, after: view }, portalHost)
        : t('beforeFirstMove');
    return text === null ? [] : { view, text };
  });
}

interface ReplayProps {
  readonly recap: Recap;
  readonly reviewer: Reviewer;
  /** They are read once: give the replay a new `key` for others. */
  readonly rounds: readonly { readonly playthrough: Playthrough; readonly heading?: ReactNode }[];
}

/** Rounds side by side, one move at a time. A shorter one rests on its ending. */
export function Replay({ recap, reviewer, rounds }: ReplayProps): ReactNode {
  const [steps] = useState(() => rounds.map(({ playthrough }) => stepsOf(recap, playthrough)));
  const [at, setAt] = useState(0);
  const moves = Math.max(...steps.map(({ length }) => length)) - 1;

  return (
    <>
      <Stepper
        value={at}
        count={moves + 1}
        onChange={setAt}
        labels={{ previous: t('previousMove'), next: t('nextMove') }}
      >
        {at === 0 ? t('start') : t('move', { move: at, moves })}
      </Stepper>
      <div className="replay-rounds">
        {steps.map((own, place) => {
          const { view, text } = (own[at] ?? own.at(-1)) as Step;
          return (
            <div key={place}>
              {rounds[place]?.heading}
              <p className="replay-move" aria-live="polite">
                {at < own.length ? text : t('roundOver')}
              </p>
              <reviewer.Position view={view} />
            </div>
          );
        })}
      </div>
    </>
  );
}
