import { replay } from '@parlour/core';
import { shutTheBox, type ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import { BarChart, type BarChartBar } from '@parlour/ui';
import type { ReactNode } from 'react';
import {
  bands,
  fact,
  formatNumber,
  highest,
  lowest,
  mean,
  percent,
  sum,
  tally,
  valuesOf,
} from '../../catalog/statistics/figures.ts';
import type { ChartsProps, Statistics } from '../../catalog/statistics/statistics.ts';
import type { Summary } from '../../storage/summary.ts';
import { countRolls, rolledAgainstFair, verdictOn } from './fair-dice.ts';

/** Counts, sums and numbers read from cards differ hugely in size, so each has bands of its own. */
function scoreBars(results: readonly Summary[]): BarChartBar[] {
  const worst = highest(valuesOf(results, 'score')) ?? 0;
  const counts = results.every((result) => fact(result, 'score') === fact(result, 'open'));
  const starts =
    worst > 78
      ? [10, 100, 1000, 10_000]
      : counts && worst > 1
        ? [2, 3, 4, 5, 6]
        : [6, 11, 16, 21, 31];
  const { labels, indexOf } = bands([0, 1, ...starts]);
  return tally(results, ['Shut', ...labels.slice(1)], (result) => indexOf(fact(result, 'score')));
}

function accuracyBars(results: readonly Summary[]): BarChartBar[] {
  return tally(results, ['Perfect', '1 slip', '2 slips', '3 or more'], (result) => {
    const choices = fact(result, 'choices');
    return choices === undefined
      ? undefined
      : Math.min(3, choices - (fact(result, 'bestChoices') ?? 0));
  });
}

function FairDice({ results }: Pick<ChartsProps, 'results'>): ReactNode {
  const { faces, totals } = rolledAgainstFair(results);
  const rolled = sum(faces.map(({ value }) => value));
  if (rolled === 0) return null;
  const labels = { value: 'Rolled', expected: 'Fair' };
  return (
    <>
      <div className="stats-chart">
        <BarChart
          title="Your dice against fair dice"
          bars={faces}
          labels={{ ...labels, label: 'Face' }}
        />
        <p className="small-print">
          {`${formatNumber(rolled)} dice rolled in finished games of free play, in every mode. ${verdictOn(faces)}`}
        </p>
      </div>
      <BarChart title="Totals of two dice" bars={totals} labels={{ ...labels, label: 'Total' }} />
    </>
  );
}

export const statistics: Statistics<ShutTheBoxTypes> = {
  facts({ deal, actions, state }) {
    const { score, open } = shutTheBox.view(state);
    const after = replay(shutTheBox, deal, actions).slice(1);
    const rolls = after.filter((_, n) => actions[n]?.type === 'roll').map(({ dice }) => dice);
    return { score, open: open.length, ...countRolls(rolls) };
  },
  lateFacts: { name: 'choices', load: async () => (await import('./accuracy.ts')).accuracyOf },
  figures(results) {
    const scores = valuesOf(results, 'score');
    const total = (name: string): number => sum(valuesOf(results, name));
    return [
      { label: 'Best score', value: lowest(scores) },
      { label: 'Average score', value: mean(scores) },
      { label: 'Accuracy', value: percent(total('bestChoices'), total('choices')) },
    ];
  },
  Charts: ({ results, everyMode }) => (
    <>
      <BarChart title="Scores" bars={scoreBars(results)} labels={{ label: 'Score' }} />
      <div className="stats-chart">
        <BarChart
          title="Against perfect play"
          bars={accuracyBars(results)}
          labels={{ label: 'Play' }}
        />
        <p className="small-print">
          A slip is a choice that lowered your chance of shutting the box. Accuracy is the share of
          your choices that did not.
        </p>
      </div>
      <FairDice results={everyMode} />
    </>
  ),
};
