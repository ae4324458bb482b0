import { word, type WordTypes } from '@parlour/core/word';
import { BarChart } from '@parlour/ui';
import type { ReactNode } from 'react';
import {
  fact,
  highest,
  longestWinningRun,
  mean,
  tally,
  valuesOf,
} from '../../catalog/statistics/figures.ts';
import type { ChartsProps, Statistics } from '../../catalog/statistics/statistics.ts';
import type { Summary } from '../../storage/summary.ts';

const MOST_ALLOWED = 8;

const allowedIn = (results: readonly Summary[]): number =>
  Math.min(MOST_ALLOWED, highest(valuesOf(results, 'allowed')) ?? 1);

function Charts({ results }: ChartsProps): ReactNode {
  const allowed = allowedIn(results);
  const wins =
    allowed === 1 ? ['Found'] : Array.from({ length: allowed }, (_, misses) => `${misses}`);
  return (
    <BarChart
      title={allowed === 1 ? 'First letters found' : 'Misses in a round'}
      labels={{ label: allowed === 1 ? 'Result' : 'Misses' }}
      bars={tally(results, [...wins, 'Lost'], (result) =>
        result.status === 'won' ? fact(result, 'misses') : wins.length,
      )}
    />
  );
}

export const statistics: Statistics<WordTypes> = {
  facts({ state }) {
    const { tried, right, guessesAllowed } = word.view(state);
    return { misses: tried.length - right.length, allowed: guessesAllowed };
  },
  figures(results) {
    const run = { label: 'Most wins in a row', value: longestWinningRun(results) };
    const misses = { label: 'Average misses', value: mean(valuesOf(results, 'misses')) };
    return allowedIn(results) === 1 ? [run] : [run, misses];
  },
  Charts,
};
