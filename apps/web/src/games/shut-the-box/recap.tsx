import { shutTheBox, type ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import { useLoaded } from '../../shell/use-loaded.ts';
import { NOT_LOADED } from '../../shell/notify.ts';
import type { Recap } from '../entry.ts';
import { Board } from './board.tsx';
import { rulesName } from './rule-names.ts';
import { deed } from './wording.ts';

const { view } = shutTheBox;
const loadReview = (): Promise<typeof import('./coach/review.tsx')> => import('./coach/review.tsx');

export const recap: Recap<ShutTheBoxTypes> = {
  game: shutTheBox,
  modeName: rulesName,
  outcome({ state }) {
    const { status, score } = view(state);
    return status === 'won' ? 'Shut every card' : `Scored ${score}`;
  },
  merit: ({ state }) => 0 - view(state).score,
  describeMove(_before, action, after) {
    const words = deed(action, after).replace(/^./, (first) => first.toUpperCase());
    return after.status === 'lost' ? `${words}, which no cards match.` : `${words}.`;
  },
  Position: (props) => <Board view={props.view} />,
  Review: function Review({ playthrough }) {
    const coach = useLoaded(loadReview);
    if (coach === 'failed') return <p>{NOT_LOADED}</p>;
    return coach ? (
      <coach.Review game={playthrough} />
    ) : (
      <p className="soft">Weighing each turn…</p>
    );
  },
};
