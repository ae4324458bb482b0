import type { Medal } from '@parlour/core/daily';
import type { Summary } from '../../storage/summary.ts';
import { describeOutcome } from '../results/describe.ts';
import type { Recap } from '@parlour/games/kit';
import type { Progress } from './progress.ts';
import { dailyGames, type DailyGame } from './set.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

/** `'none'` earned no medal; `'finished'` was played in a release that had no medals. */
export type DailyState = 'new' | 'begun' | 'finished' | 'none' | Medal;

export function isBegun(
  progress: Progress | undefined,
  gameId: string,
  day: string | null,
): boolean {
  const open = progress?.open.find((round) => round.gameId === gameId && round.day === day);
  return open?.underWay ?? false;
}

export function stateOf(
  progress: Progress | undefined,
  gameId: string,
  day: string | null,
): DailyState {
  const result = day ? progress?.resultOf(gameId, day) : undefined;
  if (result) return result.medal ?? 'finished';
  return isBegun(progress, gameId, day) ? 'begun' : 'new';
}

/** The games of a day that are still to be finished, in order. */
export function gamesLeft({ resultOf }: Pick<Progress, 'resultOf'>, day: string): DailyGame[] {
  return dailyGames.filter(({ id }) => !resultOf(id, day));
}

/** "Gold", "No medal", "Under way". */
export const stateName = (state: DailyState): string => t('state', { state });

/** "Found with 1 miss, with help". */
export function describeResult(recap: Recap, { outcome, helped }: Summary): string {
  const words = describeOutcome(recap, outcome);
  return helped ? t('withHelp', { outcome: words }) : words;
}
