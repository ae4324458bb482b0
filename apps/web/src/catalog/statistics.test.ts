// @vitest-environment node
import { expect, it } from 'vitest';
import { countRolls, rolledAgainstFair, verdictOn } from './shut-the-box.tsx';
import { statistics as simon } from './simon.tsx';
import { bands, longestWinningRun, percent, tally } from './statistics.tsx';
import { statistics as word } from './word.tsx';

it('rounds a share to 0% or 100% only when it is exactly that', () => {
  const shares = [0, 1, 333, 999, 1000].map((part) => percent(part, 1000));
  expect([...shares, percent(0, 0)]).toEqual(['0%', '1%', '33%', '99%', '100%', undefined]);
});

it('finds the longest run of wins', () => {
  const results = ['won', 'lost', 'won', 'won', 'lost'].map((status) => ({ status }));
  expect([longestWinningRun(results), longestWinningRun([])]).toEqual([2, 0]);
});

it('ends a run of wins at a helped loss, and passes over a helped win', () => {
  const [win, helpedWin] = [{ status: 'won' }, { status: 'won', helped: true }];
  const helpedLoss = { status: 'lost', helped: true };
  const mostWins = (all) =>
    word.figures(
      all.filter(({ helped }) => !helped),
      all,
    )[0].value;
  const withFacts = (results) => results.map((result) => ({ ...result, facts: {} }));
  expect(mostWins(withFacts([win, helpedLoss, win, helpedLoss, win]))).toBe(1);
  expect(mostWins(withFacts([win, helpedWin, win]))).toBe(2);
});

it('counts results into bands, with the helped ones apart', () => {
  const { labels, indexOf } = bands([0, 1, 3]);
  const results = [{ n: 1 }, { n: 2, helped: true }, { n: 900 }, {}];
  expect(tally(results, labels, ({ n }) => indexOf(n))).toEqual([
    { label: '0', value: 0, part: 0 },
    { label: '1–2', value: 2, part: 1 },
    { label: '3+', value: 1, part: 0 },
  ]);
});

it('gives Simon a win rate only for one player with a goal', () => {
  const modes = [
    { goal: 8, players: 1 },
    { goal: 0, players: 1 },
    { goal: 8, players: 3 },
  ];
  expect(modes.map((facts) => simon.canBeWon({ facts }))).toEqual([true, false, false]);
});

it('sets only the dice of free play against fair dice', () => {
  const facts = countRolls([[6, 6], [1, 6], [3, 4], [2]]);
  const { faces, totals } = rolledAgainstFair([
    { origin: 'free', facts },
    { origin: 'daily', facts },
  ]);
  expect(faces.map(({ value }) => value)).toEqual([1, 1, 1, 1, 0, 3]);
  expect(totals[5]).toEqual({ label: '7', value: 2, expected: 0.5 });
});

it.each([
  [[0, 0, 0, 0, 0, 29], 'too few'],
  [[77, 100, 100, 100, 100, 123], 'size that fair dice give'],
  [[76, 100, 100, 100, 100, 124], 'once in 20 '],
  [[67, 100, 100, 100, 100, 133], 'once in 1,000 '],
])('judges the faces %j honestly', (faces, verdict) => {
  expect(verdictOn(rolledAgainstFair([{ origin: 'free', facts: { faces } }]).faces)).toContain(
    verdict,
  );
});
