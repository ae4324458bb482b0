import { replay } from '@parlour/core';
import { shutTheBox, type ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import { sentences } from '@parlour/games/kit';
import type { BarChartBar } from '@parlour/ui';
import type { ReactNode } from 'react';
import { portalText } from '../shell/text.ts';
import type { Facts, Summary } from '../storage/summary.ts';
import {
  bands,
  Bars,
  fact,
  highest,
  lowest,
  mean,
  percent,
  sum,
  tally,
  valuesOf,
  type ChartsProps,
  type Statistics,
} from './statistics.tsx';

const t = portalText('catalog/shut-the-box');

const FACE_WAYS = [1, 1, 1, 1, 1, 1];
const TOTAL_WAYS = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
/** The usual minimum for a chi-squared test: five expected of each face. */
const ENOUGH_DICE = 30;
/** Critical values of chi-squared at p = 0.05 and p = 0.001, with five degrees of freedom. */
const [UNUSUAL, RARE] = [11.07, 20.515];

/** How often each face came up, from 1, and each total of two dice, from 2. */
export function countRolls(rolls: readonly (readonly number[])[]): {
  faces: number[];
  totals: number[];
} {
  const dice = rolls.flat();
  const pairs = rolls.filter((roll) => roll.length === 2).map(sum);
  return {
    faces: FACE_WAYS.map((_, n) => dice.filter((face) => face === n + 1).length),
    totals: TOTAL_WAYS.map((_, n) => pairs.filter((total) => total === n + 2).length),
  };
}

function barsWithExpected(
  results: readonly Summary[],
  name: string,
  ways: number[],
  first: number,
): BarChartBar[] {
  const counts = results.map(({ facts }) => facts[name]).filter((each) => typeof each === 'object');
  const values = ways.map((_, n) => sum(counts.map((each) => each[n] ?? 0)));
  return values.map((value, n) => ({
    label: `${first + n}`,
    value,
    expected: (sum(values) * (ways[n] ?? 0)) / sum(ways),
  }));
}

/** Free play only: a daily's dice are chosen, and a challenge's were picked by its sender. */
export function rolledAgainstFair(results: readonly Summary[]): {
  faces: BarChartBar[];
  totals: BarChartBar[];
} {
  const free = results.filter(({ origin }) => origin === 'free');
  return {
    faces: barsWithExpected(free, 'faces', FACE_WAYS, 1),
    totals: barsWithExpected(free, 'totals', TOTAL_WAYS, 2),
  };
}

export function verdictOn(faces: readonly BarChartBar[]): string {
  if (sum(faces.map(({ value }) => value)) < ENOUGH_DICE) return t('tooFewDice');
  const chiSquared = sum(
    faces.map(({ value, expected = 1 }) => (value - expected) ** 2 / expected),
  );
  if (chiSquared < UNUSUAL) return t('fairDice');
  return t('unusualDice', { tries: chiSquared < RARE ? 20 : 1000 });
}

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
  return tally(results, [t('shut'), ...labels.slice(1)], (result) =>
    indexOf(fact(result, 'score')),
  );
}

function accuracyBars(results: readonly Summary[]): BarChartBar[] {
  const labels = [0, 1, 2].map((count) => t('slips', { count }));
  return tally(results, [...labels, t('moreSlips', { count: 3 })], (result) => {
    const choices = fact(result, 'choices');
    return choices === undefined
      ? undefined
      : Math.min(3, choices - (fact(result, 'bestChoices') ?? 0));
  });
}

const isPuzzle = (result: Summary): boolean => fact(result, 'undos') !== undefined;

function UndoChart({ results }: Pick<ChartsProps, 'results'>): ReactNode {
  const { labels, indexOf } = bands([0, 1, 2, 4, 7, 11]);
  const bars = tally(results, [...labels, t('lost')], (result) =>
    result.status === 'won' ? indexOf(fact(result, 'undos')) : labels.length,
  );
  return <Bars title={t('undos')} rows={t('turns')} bars={bars} />;
}

function FairDice({ results }: Pick<ChartsProps, 'results'>): ReactNode {
  const { faces, totals } = rolledAgainstFair(results);
  const rolled = sum(faces.map(({ value }) => value));
  if (rolled === 0) return null;
  return (
    <>
      <div className="stats-chart">
        <Bars title={t('diceTitle')} bars={faces} rows={t('face')} counted={t('rolled')} />
        <p className="small-print">
          {sentences(t('diceRolled', { count: rolled }), verdictOn(faces))}
        </p>
      </div>
      <Bars title={t('totalsTitle')} bars={totals} rows={t('total')} counted={t('rolled')} />
    </>
  );
}

export const statistics: Statistics<ShutTheBoxTypes> = {
  facts({ deal, actions, state }): Facts {
    const { score, open, foresight, undos } = shutTheBox.view(state);
    // A puzzle's dice are chosen, and it has no chance to weigh a choice by.
    if (foresight) return { score, open: open.length, undos };
    const after = replay(shutTheBox, deal, actions).slice(1);
    const rolls = after.filter((_, n) => actions[n]?.type === 'roll').map(({ dice }) => dice);
    return { score, open: open.length, ...countRolls(rolls) };
  },
  lateFacts: {
    areMissing: (result) => !isPuzzle(result) && fact(result, 'choices') === undefined,
    load: async () => ({ facts: (await import('./shut-the-box-accuracy.ts')).accuracyOf }),
  },
  figures(results, all) {
    if (all.some(isPuzzle)) {
      const undos = valuesOf(
        results.filter(({ status }) => status === 'won'),
        'undos',
      );
      return [
        { label: t('fewestUndos'), value: lowest(undos) },
        { label: t('averageUndos'), value: mean(undos) },
      ];
    }
    const scores = valuesOf(results, 'score');
    const total = (name: string): number => sum(valuesOf(results, name));
    return [
      { label: t('bestScore'), value: lowest(scores) },
      { label: t('averageScore'), value: mean(scores) },
      { label: t('accuracy'), value: percent(total('bestChoices'), total('choices')) },
    ];
  },
  Charts: ({ results, everyMode }) =>
    results.some(isPuzzle) ? (
      <UndoChart results={results} />
    ) : (
      <>
        <Bars title={t('scoresTitle')} bars={scoreBars(results)} rows={t('score')} />
        <div className="stats-chart">
          <Bars title={t('accuracyTitle')} bars={accuracyBars(results)} rows={t('play')} />
          <p className="small-print">{t('accuracyNote')}</p>
        </div>
        <FairDice results={everyMode} />
      </>
    ),
};
