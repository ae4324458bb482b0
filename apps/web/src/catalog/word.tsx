import { word, type WordTypes } from '@parlour/core/word';
import type { ReactNode } from 'react';
import { portalText } from '../shell/text.ts';
import type { Summary } from '../storage/summary.ts';
import {
  Bars,
  fact,
  highest,
  longestWinningRun,
  mean,
  tally,
  valuesOf,
  type ChartsProps,
  type Statistics,
} from './statistics.tsx';

const t = portalText('catalog/word');

const MOST_ALLOWED = 12;

const allowedIn = (results: readonly Summary[]): number =>
  Math.min(MOST_ALLOWED, highest(valuesOf(results, 'allowed')) ?? 1);

function Charts({ results }: ChartsProps): ReactNode {
  const allowed = allowedIn(results);
  const wins =
    allowed === 1 ? [t('found')] : Array.from({ length: allowed }, (_, misses) => `${misses}`);
  return (
    <Bars
      title={allowed === 1 ? t('firstLettersTitle') : t('missesTitle')}
      rows={allowed === 1 ? t('result') : t('misses')}
      bars={tally(results, [...wins, t('lost')], (result) =>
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
  figures(unhelped, all) {
    const run = { label: t('mostWins'), value: longestWinningRun(all) };
    const misses = { label: t('averageMisses'), value: mean(valuesOf(unhelped, 'misses')) };
    return allowedIn(all) === 1 ? [run] : [run, misses];
  },
  Charts,
};
