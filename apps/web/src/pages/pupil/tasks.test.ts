import { pupilView, startClass } from '@parlour/core/class';
import { spell } from '@parlour/core/spell';
import { afterEach, expect, test, vi } from 'vitest';
import { newAttempt } from './tasks.ts';

const NOON = Date.parse('2027-01-06T12:00Z');
const DAY = 24 * 3_600_000;
const week = { id: 'w1', game: 'spell', deals: [spell.deal('', { words: ['oar'] })] };
const viewAt = (time) => pupilView(startClass('teacher'), { id: 'ada', groups: [] }, time);

afterEach(() => vi.useRealTimers());

test('a slow clock cannot put a try before a lesson that the device has not heard of', () => {
  vi.setSystemTime(NOON - DAY);
  expect(newAttempt(viewAt(NOON), [], week, 'first').startedAt).toBe(NOON);
});

test('practice comes after a first try whose clock was ahead', () => {
  vi.setSystemTime(NOON + DAY);
  const first = newAttempt(viewAt(NOON), [], week, 'first');
  vi.setSystemTime(NOON);
  const practice = newAttempt(viewAt(NOON), [first], week, 'practice');
  expect(practice.startedAt).toBeGreaterThan(first.startedAt);
});
