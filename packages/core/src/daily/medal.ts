import type { ProverbView } from '../proverb/index.ts';
import type { ShutTheBoxView } from '../shut-the-box/index.ts';
import type { SimonOptions, SimonView } from '../simon/index.ts';
import type { WordView } from '../word/index.ts';

/** What a round can earn, on one scale for all four games. */
export type Medal = 'gold' | 'silver' | 'bronze';

/** The levels at which Simon earns each medal, unless its goal is 8 or 20. */
export const simonMedalLevels: Readonly<Record<Medal, number>> = /* @__PURE__ */ Object.freeze({
  bronze: 6,
  silver: 10,
  gold: 14,
});

/** The levels at which a game of Simon with some goal earns each medal. */
export function simonMedalsFor({
  goal,
}: Pick<SimonOptions, 'goal'>): Readonly<Record<Medal, number>> {
  if (goal === 8) return { bronze: 4, silver: 6, gold: 8 };
  return goal === 20 ? { bronze: 8, silver: 14, gold: 20 } : simonMedalLevels;
}

/** The part of the medals' scale that an edition of the daily sets can change. */
export interface MedalRule {
  readonly simonLevels: Readonly<Record<Medal, number>>;
}

/** The most turns that a silver box may have had taken back. */
const SILVER_UNDOS = 3;

/** The view of any of the four daily games. */
export type DailyView = ProverbView | WordView | ShutTheBoxView | SimonView;

/** Whether a round is good enough for gold, for silver, and for any medal. */
function standards(
  view: DailyView,
  rule?: MedalRule,
): [gold: boolean, silver: boolean, bronze: boolean] {
  if ('level' in view) {
    const { gold, silver, bronze } = rule?.simonLevels ?? simonMedalsFor(view);
    return [view.level >= gold, view.level >= silver, view.level >= bronze];
  }
  const won = view.status === 'won';
  if ('undos' in view) return [view.undos === 0, view.undos <= SILVER_UNDOS, won];
  if ('stars' in view) {
    const stars = view.stars as number;
    return [stars * 2 >= view.starsPossible, stars * 4 >= view.starsPossible, won];
  }
  const misses = view.tried.length - view.right.length;
  return [misses * 4 <= view.guessesAllowed, misses * 2 <= view.guessesAllowed, won];
}

/**
 * The medal that a round of any of the four games has earned, or `null`. Simon earns one in mid-game
 * and keeps it after a mistake; the others must be won. A round that was `helped` gets at most bronze.
 * `rule` is the one that `acceptedDailies` gives with the round's deal.
 */
export function medalOf(view: DailyView, helped = false, rule?: MedalRule): Medal | null {
  const [gold, silver, bronze] = standards(view, rule);
  if (!bronze) return null;
  if (helped || ('helped' in view && view.helped) || !silver) return 'bronze';
  return gold ? 'gold' : 'silver';
}
