import { proverb, type ProverbTypes } from '@parlour/core/proverb';
import type { ReactNode } from 'react';
import { bands, fact, highest, mean, tally, valuesOf } from '../statistics/figures.ts';
import type { ChartsProps, Statistics } from '../statistics/statistics.ts';
import { portalText } from '../../shell/text.ts';
import { Bars } from '../statistics/bars.tsx';
import type { Facts } from '../../storage/summary.ts';

const t = portalText('catalog/proverb');

function Charts({ results }: ChartsProps): ReactNode {
  const { labels, indexOf } = bands([0, 1, 3, 5, 7, 10, 15]);
  const bars = tally(results, [...labels, t('lost')], (result) =>
    result.status === 'won' ? indexOf(fact(result, 'stars')) : labels.length,
  );
  return <Bars title={t('starsTitle')} rows={t('stars')} bars={bars} />;
}

export const statistics: Statistics<ProverbTypes> = {
  facts({ state }): Facts {
    const { stars } = proverb.view(state);
    return stars === null ? {} : { stars };
  },
  figures(results) {
    const stars = valuesOf(results, 'stars');
    return [
      { label: t('mostStars'), value: highest(stars) },
      { label: t('averageStars'), value: mean(stars) },
    ];
  },
  Charts,
};
