import { shutTheBoxMatch, type ShutTheBoxMatchDeal } from '@parlour/core/shut-the-box/match';
import { createPreference } from '../../../stores/preference.ts';

export type Seating = Pick<ShutTheBoxMatchDeal, 'players' | 'rounds'>;

const usual = shutTheBoxMatch.deal('', { rounds: 3 });

/** Who played the last match, and for how long. */
export const seating = createPreference<Seating>(
  'choices:shut-the-box/match',
  { players: usual.players, rounds: usual.rounds },
  {
    players: (players) => shutTheBoxMatch.parseDeal({ ...usual, players }) !== undefined,
    rounds: [1, 3, 5],
  },
);
