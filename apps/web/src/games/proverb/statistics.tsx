import { proverb, type ProverbTypes } from '@parlour/core/proverb';
import { BarChart } from '@parlour/ui';
import { bands, fact, highest, mean, tally, valuesOf } from '../../catalog/statistics/figures.ts';
import type { Statistics } from '../../catalog/statistics/statistics.ts';
import type { Facts } from '../../storage/summary.ts';

const STARS = bands([0, 1, 3, 5, 7, 10, 15]);

export const statistics: Statistics<ProverbTypes> = {
  facts({ state }): Facts {
    const { stars } = proverb.view(state);
    return stars === null ? {} : { stars };
  },
  figures(results) {
    const stars = valuesOf(results, 'stars');
    return [
      { label: 'Most stars', value: highest(stars) },
      { label: 'Average stars', value: mean(stars) },
    ];
  },
  Charts: ({ results }) => (
    <BarChart
      title="Stars in a round"
      labels={{ label: 'Stars' }}
      bars={tally(results, [...STARS.labels, 'Lost'], (result) =>
        result.status === 'won' ? STARS.indexOf(fact(result, 'stars')) : STARS.labels.length,
      )}
    />
  ),
};
