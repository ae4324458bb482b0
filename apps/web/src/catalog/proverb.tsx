import { proverb, type ProverbTypes } from '@parlour/core/proverb';
import type { ReactNode } from 'react';
import { portalText } from '../shell/text.ts';
import type { Facts } from '../storage/summary.ts';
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
} from './statistics.tsx';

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
