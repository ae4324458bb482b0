import type { BarChartBar } from '@parlour/ui';
import { sum } from '../statistics/figures.ts';
import { portalText } from '../../shell/text.ts';
import type { Summary } from '../../storage/summary.ts';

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
