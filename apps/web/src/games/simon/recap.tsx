import { simon, type SimonTypes, type SimonView } from '@parlour/core/simon';
import { SimonWheel } from '@parlour/ui';
import type { ReactNode } from 'react';
import type { Recap } from '../entry.ts';
import { Review } from './review.tsx';
import { capital, MODE_NAMES, optionNames, playerName } from './wording.ts';

function Position({ view }: { readonly view: SimonView }): ReactNode {
  return (
    <div className="simon-replay">
      <div className="simon-replay-wheel">
        <SimonWheel
          lit={view.mistake ? view.expected : view.pressed.at(-1)}
          right={view.expected}
          wrong={view.mistake?.pad}
          progress={{ done: view.pressed.length, total: view.length }}
        />
      </div>
      <p>{`Level ${view.level}`}</p>
    </div>
  );
}

export const recap: Recap<SimonTypes> = {
  game: simon,
  modeName(deal) {
    const players = deal.players > 1 ? [`${deal.players} players`] : [];
    return [MODE_NAMES[deal.mode], ...players, ...optionNames(deal)].join(', ');
  },
  outcome({ state }) {
    const { status, level, winner } = simon.view(state);
    if (winner !== null) return `${playerName(winner)} won at level ${level}`;
    return status === 'won' ? `Reached the goal of ${level}` : `Reached level ${level}`;
  },
  merit({ state }) {
    const { status, level, pressed } = simon.view(state);
    // Of two games lost at one level, the better got further into its last round.
    return level + (status === 'lost' ? pressed.length / (level + 2) : 0);
  },
  // A step for each round and each mistake: one for each press would run to hundreds.
  describeMove(before, action, after) {
    if (action.type === 'timeout') return 'Ran out of time.';
    if (action.type !== 'press') return null;
    if (after.mistake) {
      const instead = after.expected ? `, not ${after.expected},` : ' by mistake';
      return `Pressed ${action.pad}${instead} after ${after.pressed.length} of ${after.length}.`;
    }
    return after.level > before.level
      ? `${capital(after.pressed.join(', '))}: level ${after.level}.`
      : null;
  },
  Position,
  Review,
};
