// A room's rounds that are known by their points alone are counted in the same way in every game.
import type { Recap } from '@parlour/games/kit';
import type { ReactNode } from 'react';
import {
  bands,
  Bars,
  fact,
  highest,
  mean,
  tally,
  valuesOf,
  type ChartsProps,
  type Statistics,
} from '../../catalog/statistics.tsx';
import { describeMode, describeOutcome } from '../../features/results/recaps.ts';
import { portalText } from '../../shell/text.ts';
import { BY_POINTS, type Summary } from '../../storage/summary.ts';

const t = portalText('pages/stats');

export const hasMoves = ({ mode }: Summary): boolean => mode !== BY_POINTS;

export const modeName = (recap: Recap, mode: string): string =>
  mode === BY_POINTS ? t('byPoints') : describeMode(recap, mode);

export const outcomeName = (recap: Recap, result: Summary): string =>
  hasMoves(result)
    ? describeOutcome(recap, result.outcome)
    : t('pointsOutcome', { points: fact(result, 'points') ?? 0 });

function Charts({ results }: ChartsProps): ReactNode {
  const { labels, indexOf } = bands([0, 20, 40, 60, 80, 100]);
  const bars = tally(results, labels, (result) => indexOf(fact(result, 'points')));
  return <Bars title={t('pointsTitle')} rows={t('points')} bars={bars} />;
}

export const byPoints: Pick<Statistics, 'figures' | 'Charts'> = {
  figures(results) {
    const points = valuesOf(results, 'points');
    return [
      { label: t('mostPoints'), value: highest(points) },
      { label: t('averagePoints'), value: mean(points) },
    ];
  },
  Charts,
};
