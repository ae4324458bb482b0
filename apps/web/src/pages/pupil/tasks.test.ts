import { pupilView, startClass } from '@parlour/core/class';
import { spell } from '@parlour/core/spell';
import { afterEach, expect, test, vi } from 'vitest';
import { newAttempt } from './tasks.ts';

const NOON = Date.parse('2027-01-06T12:00Z');
const DAY = 24 * 3_600_000;
const week = { id: 'w1', game: 'spell', deals: [spell.deal('', { words: ['oar'] })] };
const viewAt = (time, seenAt = Date.now()) => ({
  ...pupilView(startClass('teacher'), { id: 'ada', groups: [] }, time),
  seenAt,
});

afterEach(() => vi.useRealTimers());

test.each([-400, 0, 400])(
  'with a clock that is %i days out, a try made offline has its true time',
  (days) => {
    vi.setSystemTime(NOON + days * DAY);
    const view = viewAt(NOON);
    vi.setSystemTime(NOON + (days + 2) * DAY);
    expect(newAttempt(view, [], week, 'first').startedAt).toBe(NOON + 2 * DAY);
  },
);

test('practice comes after a first try, though the clock was set back between them', () => {
  const view = viewAt(NOON, NOON);
  vi.setSystemTime(NOON + DAY);
  const first = newAttempt(view, [], week, 'first');
  vi.setSystemTime(NOON - DAY);
  const practice = newAttempt(view, [first], week, 'practice');
  expect(practice.startedAt).toBeGreaterThan(first.startedAt);
});
