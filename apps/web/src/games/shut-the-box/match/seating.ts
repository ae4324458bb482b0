import { shutTheBoxMatch, type ShutTheBoxMatchDeal } from '@parlour/core/shut-the-box/match';
import { createPreference } from '../../../storage/preference.ts';
import { RULE_VALUES } from '../choices.ts';

export type Seating = Omit<ShutTheBoxMatchDeal, 'seed'>;

const usual = shutTheBoxMatch.deal('', { rounds: 3 });
const planOf = ({ players, rounds, tiles, oneDie, scoring }: Seating): Seating => ({
  players,
  rounds,
  tiles,
  oneDie,
  scoring,
});

/** Who played the last match, for how long and by what rules. The solo game has rules of its own. */
const seating = createPreference<Seating>('choices:shut-the-box/match', planOf(usual), {
  ...RULE_VALUES,
  players: (players) => shutTheBoxMatch.parseDeal({ ...usual, players }) !== undefined,
  rounds: [1, 3, 5],
});

export const chosenSeating = (): Seating => planOf(seating.get());
export const chooseSeating = (plan: Seating): void => seating.set(planOf(plan));
