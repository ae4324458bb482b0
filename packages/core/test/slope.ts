import { expect } from 'vitest';

export const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

/**
 * Each weekday's mean score in percent, for deals that begin on a Monday. It fails if a day is easier
 * than the one before.
 */
export function slopeOf(deals, score, decimals = 0) {
  const week = [0, 1, 2, 3, 4, 5, 6];
  const means = week.map((day) => mean(deals.filter((_, n) => n % 7 === day).map(score)));
  expect.soft(means).toEqual([...means].sort((a, b) => b - a));
  return means.map((value) => (100 * value).toFixed(decimals)).join(' ');
}
