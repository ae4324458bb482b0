import { expect, it } from 'vitest';
import { statistics as box } from '../../catalog/shut-the-box.tsx';
import { statistics as simon } from '../../catalog/simon.tsx';
import { figuresOf, grouped } from './groups.ts';

const lostAt = (level, day) => ({
  mode: 'classic goal-14',
  day,
  status: 'lost',
  facts: { level, goal: 14, players: 1 },
});

it('keeps earlier dailies in their mode, and groups the second edition’s apart', () => {
  const results = [lostAt(3), lostAt(7, '2026-12-26'), lostAt(11, '2026-12-27')];
  expect(grouped(results)).toEqual([
    ['classic goal-14', results.slice(0, 2)],
    ['daily', results.slice(2)],
  ]);
});

it('gives a daily Simon a best level and no win rate', () => {
  for (const day of ['2026-06-01', '2026-12-27']) {
    const { won, own } = figuresOf([lostAt(11, day)], simon);
    expect([won, own[0]]).toEqual([undefined, { label: 'Best level', value: 11 }]);
  }
});

it('measures a box puzzle by the turns taken back in its wins', () => {
  const puzzle = (status, undos) => ({ day: '2026-12-27', status, facts: { undos } });
  const { own } = figuresOf([puzzle('won', 2), puzzle('won', 5), puzzle('lost', 0)], box);
  expect(own.map(({ value }) => value)).toEqual([2, '3.5']);
});
