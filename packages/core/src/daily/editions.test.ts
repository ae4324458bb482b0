import { expect, it } from 'vitest';
import { simon } from '../simon/index.ts';
import { acceptedDays, dayOf, EDITIONS } from './editions.ts';
import { acceptedDailies, dailyLanguages, dailySet, medalOf } from './index.ts';
import { loadAcceptedDailies } from './load/index.ts';

it.each(['2026-12-26', '2026-12-28'])('accepts only the set of %s, loaded or not', async (date) => {
  const medalRule = { simonLevels: { bronze: 6, silver: 10, gold: 14 } };
  for (const language of dailyLanguages) {
    for (const [game, deal] of Object.entries(dailySet(date, language))) {
      expect(acceptedDailies(game, date, language)).toStrictEqual([{ deal, medalRule }]);
      expect(await loadAcceptedDailies(game, date, language)).toStrictEqual([{ deal, medalRule }]);
    }
  }
});

it('goes on accepting the second edition, after the newer ones', () => {
  const [first, second] = EDITIONS;
  const later = (from, goal) => ({ ...second, from, week: [{ simon: { goal } }] });
  const known = [first, second, later('2030-01-07', 8), later('2031-01-06', 9)];
  const goals = (date) => acceptedDays(date, 'fr', known).map((day) => day.simon.goal);
  expect(['2030-01-06', '2030-01-07', '2031-01-06'].map(goals)).toEqual([
    [14],
    [8, 14],
    [9, 8, 14],
  ]);
  expect(acceptedDays('2030-01-07', 'fr', known)[1]).toEqual(
    dayOf('2030-01-07', 'fr', [first, second]),
  );
});

it('judges Simon by the rule that it is given', () => {
  const view = { ...simon.view(simon.start(simon.deal('s'))), level: 8 };
  expect(medalOf(view)).toBe('bronze');
  expect(medalOf(view, false, { simonLevels: { bronze: 4, silver: 6, gold: 8 } })).toBe('gold');
});

it('refuses a bad game or date', async () => {
  expect(() => acceptedDailies('spell', '2027-01-01')).toThrow('Option "game" must be one of');
  expect(() => acceptedDailies('word', '2025-12-31')).toThrow('The daily sets begin on');
  await expect(loadAcceptedDailies('spell', '2027-01-01')).rejects.toThrow('Option "game"');
  await expect(loadAcceptedDailies('word', 'today')).rejects.toThrow('is not a YYYY-MM-DD date');
});
