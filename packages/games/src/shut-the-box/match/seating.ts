import {
  shutTheBoxMatch,
  type ShutTheBoxMatchDeal,
  type ShutTheBoxMatchView,
  type ShutTheBoxPlayer,
} from '@parlour/core/shut-the-box/match';
import type { Host, PreferenceSpec } from '../../kit/index.ts';
import { RULE_VALUES, rulesOf } from '../choices.ts';
import { catalogue } from '../../locales/catalogue.ts';

export type Seating = Omit<ShutTheBoxMatchDeal, 'seed'>;

const usual = shutTheBoxMatch.deal('', { rounds: 3 });

const seatingOf = (plan: Seating): Seating => ({
  players: plan.players.map(({ name, computer }) => ({ name, computer })),
  rounds: plan.rounds,
  ...rulesOf(plan),
});

/** Who played the last match, for how long and by what rules. The solo game has rules of its own. */
const seatingSpec: PreferenceSpec<Seating> = {
  kind: 'choices',
  game: shutTheBoxMatch.id,
  defaults: seatingOf(usual),
  allowed: {
    ...RULE_VALUES,
    players: (players) => shutTheBoxMatch.parseDeal({ ...usual, players }) !== undefined,
    rounds: [1, 3, 5],
  },
};

/** What a seat is called when no name is typed. */
export function defaultName(host: Host, { computer }: ShutTheBoxPlayer, seat: number): string {
  const t = host.text(catalogue('shut-the-box/match'));
  return computer ? t('robotName', { seat: seat + 1 }) : t('playerName', { seat: seat + 1 });
}

export function chosenSeating(host: Host): Seating {
  const stored = host.preference(seatingSpec).get();
  if (stored.players !== seatingSpec.defaults.players) return seatingOf(stored);
  // Core's default names are English.
  const players = stored.players.map((player, seat) => ({
    ...player,
    name: defaultName(host, player, seat),
  }));
  return seatingOf({ ...stored, players });
}

export function chooseSeating(host: Host, plan: Seating): void {
  host.preference(seatingSpec).set(seatingOf(plan));
}

/** Whether anyone has rolled yet. */
export function isBegun({ round, seat, box }: ShutTheBoxMatchView): boolean {
  return round > 1 || seat > 0 || box.rolls > 0;
}
