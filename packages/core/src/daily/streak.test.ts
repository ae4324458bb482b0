import { describe, expect, it } from 'vitest';
import { dailyNumber, isDate, streakOf } from './index.ts';

const march = (...days) => days.map((day) => `2026-03-${String(day).padStart(2, '0')}`);

describe('dates', () => {
  it('are numbered from the first daily, across leap days', () => {
    const dates = ['2025-12-31', '2026-01-01', '2027-01-01', '2028-02-29', '2028-03-01'];
    expect(dates.map(dailyNumber)).toEqual([0, 1, 366, 790, 791]);
  });

  it.each([
    '2026-02-29',
    '2026-13-01',
    '2026-1-1',
    '2026-01',
    '2026-01-01T00:00Z',
    ' 2026-01-01',
    '+012026-01',
    '',
    20260101,
    ['2026-01-01'],
    Object.create(null),
  ])('do not include %j', (raw) => expect(isDate(raw)).toBe(false));
});

describe('a streak', () => {
  it.each([
    ['is nothing at first', [], 0, 0],
    ['counts today', march(10), 1, 1],
    ['lasts through the day after', march(8, 9), 2, 2],
    ['ends after a whole day missed', march(7, 8), 0, 2],
    ['takes days in any order, each once', march(10, 8, 9, 9), 3, 3],
    ['remembers a longer run', march(1, 2, 3, 4, 9, 10), 2, 4],
    ['survives travel to the day before', march(9, 10, 11), 3, 3],
    ['may have begun tomorrow, for a traveller', march(11), 1, 1],
    ['is the longer of two runs that today would join', march(8, 9, 11), 2, 2],
    ['ignores days that a wrong clock left ahead', march(10, 12, 13), 1, 2],
  ])('%s', (_, dates, current, longest) => {
    expect(streakOf(dates, '2026-03-10')).toEqual({ current, longest });
  });

  it('runs across the end of a year', () => {
    expect(streakOf(new Set(['2026-12-31', '2027-01-01']), '2027-01-02').current).toBe(2);
  });
});
