import { simon, type SimonTypes } from '@parlour/core/simon';
import { BarChart, TrendChart } from '@parlour/ui';
import type { ReactNode } from 'react';
import { spellDate } from '../../shell/dates.ts';
import { dateAt } from '../../platform/clock.ts';
import { bands, fact, highest, mean, tally, valuesOf } from '../../catalog/statistics/figures.ts';
import type { ChartsProps, Statistics } from '../../catalog/statistics/statistics.ts';

const LATEST = 30;
const LEVELS = bands([0, 3, 6, 9, 12, 15, 20]);

function Charts({ results }: ChartsProps): ReactNode {
  const points = results.slice(-LATEST).map((result) => ({
    label: spellDate(dateAt(result.finishedAt), 'short'),
    value: fact(result, 'level') ?? 0,
    marked: result.helped,
  }));
  const title = results.length > LATEST ? `Level in the last ${LATEST} games` : 'Level over time';
  return (
    <>
      <TrendChart title={title} points={points} />
      <BarChart
        title="Levels reached"
        labels={{ label: 'Level' }}
        bars={tally(results, LEVELS.labels, (result) => LEVELS.indexOf(fact(result, 'level')))}
      />
    </>
  );
}

export const statistics: Statistics<SimonTypes> = {
  facts({ state }) {
    const { level, goal, players } = simon.view(state);
    return { level, players, goal: goal ?? 0 };
  },
  // With no goal every game ends in a mistake, and with several players nobody is "you".
  canBeWon: (result) => fact(result, 'goal') !== 0 && fact(result, 'players') === 1,
  figures(results) {
    const levels = valuesOf(results, 'level');
    return [
      { label: 'Best level', value: highest(levels) },
      { label: 'Average level', value: mean(levels) },
    ];
  },
  Charts,
};
