import { replay } from '@parlour/core';
import { shutTheBox, type ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import type { Recap } from '../entry.ts';
import { Board } from './board.tsx';
import { rulesName } from './rule-names.ts';
import { deed } from './wording.ts';

const { view } = shutTheBox;

export const recap: Recap<ShutTheBoxTypes> = {
  game: shutTheBox,
  modeName: rulesName,
  outcome({ state }) {
    const { status, score } = view(state);
    return status === 'won' ? 'Shut the box' : `Scored ${score}`;
  },
  merit: ({ state }) => 0 - view(state).score,
  describeMove(_before, action, after) {
    const words = deed(action, after).replace(/^./, (first) => first.toUpperCase());
    return after.status === 'lost' ? `${words}, which no cards match.` : `${words}.`;
  },
  Position: (props) => <Board view={props.view} />,
  Review({ playthrough: { deal, actions } }) {
    const views = replay(shutTheBox, deal, actions).slice(1).map(view);
    return (
      <ol>
        {views.map(
          (after, n) => actions[n] && <li key={n}>{`You ${deed(actions[n], after)}.`}</li>,
        )}
      </ol>
    );
  },
};
