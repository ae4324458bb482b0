import { SECOND_EDITION } from '@parlour/core/daily';
import type { Recap } from '@parlour/games/kit';
import { percent, type Figure, type Statistics } from '../../catalog/statistics.tsx';
import { portalText } from '../../shell/text.ts';
import type { Summary } from '../../storage/summary.ts';
import { byPoints, hasMoves, modeName } from './by-points.tsx';

const t = portalText('pages/stats');

const DAILY = 'daily';

/** Results are compared within a mode. Dailies with rules of their own are a group apart. */
export const groupOf = ({ day, mode }: Summary): string =>
  day && (day >= SECOND_EDITION || mode === 'extra-guesses') ? DAILY : mode;

export const groupName = (recap: Recap, group: string): string =>
  group === DAILY ? t('dailyGroup') : modeName(recap, group);

export type Groups = readonly (readonly [group: string, results: readonly Summary[]])[];

/** The results of each group, the most played first. */
export function grouped(results: readonly Summary[]): Groups {
  const groups = new Map<string, Summary[]>();
  for (const result of results) {
    if (!groups.get(groupOf(result))?.push(result)) groups.set(groupOf(result), [result]);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

/** The win rate, and the game's own figures. `won` is missing where medals or bests say more. */
export function figuresOf(
  results: readonly Summary[],
  statistics?: Statistics,
): { won?: Figure; own: readonly Figure[] } {
  const contests = results.filter(
    (result) => groupOf(result) !== DAILY && (statistics?.canBeWon?.(result) ?? true),
  );
  const wins = contests.filter(({ status }) => status === 'won').length;
  const won = { label: t('wonCount', { count: wins }), value: percent(wins, contests.length) };
  const unhelped = results.filter(({ helped }) => !helped);
  const rules = results.every(hasMoves) ? statistics : byPoints;
  return {
    won: contests.length > 0 ? won : undefined,
    own: rules?.figures(unhelped, results) ?? [],
  };
}
