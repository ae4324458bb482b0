// Two years of boxes, played. docs/daily-schedule.md gives the method and these figures.
import { describe, expect, it } from 'vitest';
import { chanceAtRandom, FULLER_PLANS, SIMPLE_RULES, winsBox } from '../../test/daily-players.ts';
import { solvePuzzle } from '../shut-the-box/coach/index.ts';
import { shutTheBox } from '../shut-the-box/index.ts';
import { sum } from '../shut-the-box/tile-set.ts';
import { dailyLevel } from './index.ts';
import { loadDaily } from './load/index.ts';

const DATES = Array.from({ length: 731 }, (_, n) =>
  new Date(Date.UTC(2026, 11, 27 + n)).toISOString().slice(0, 10),
);
const dealsOf = (game) => Promise.all(DATES.map((date) => loadDaily(game, date)));
const percent = (items, test) => (100 * items.filter(test).length) / items.length;

describe('two years of sets', { tags: 'sweep', timeout: 300_000 }, () => {
  it('have boxes that can all be shut, and seldom by a rule of thumb', async () => {
    const deals = await dealsOf('shut-the-box');
    const days = deals.map((deal, day) => ({
      deal,
      level: dailyLevel(DATES[day]),
      totals: deal.rolls.map(sum),
      ...solvePuzzle(shutTheBox.view(shutTheBox.start(deal))),
    }));
    expect(percent(days, ({ deal, solution }) => winsBox(deal, solution))).toBe(100);

    for (const wins of Object.values(SIMPLE_RULES))
      expect(percent(deals, wins)).toBeLessThanOrEqual(15);
    expect(
      Object.entries({ ...SIMPLE_RULES, ...FULLER_PLANS }).map(
        ([name, wins]) => `${name}: ${percent(deals, wins).toFixed(1)}%`,
      ),
    ).toMatchInlineSnapshot(`
      [
        "fewest cards, then the highest: 0.0%",
        "highest card first: 0.0%",
        "most cards, then the lowest: 0.0%",
        "sparing the lowest cards: 0.0%",
        "highest cards, keeping any that equals a later roll: 0.0%",
        "smallest roll first: 9.7%",
        "last roll first: 8.5%",
        "equal cards first: 2.9%",
        "each card to the roll with least room: 5.6%",
        "each card to the first roll with room: 0.0%",
        "largest roll first: 3.0%",
        "highest cards that leave each later roll some: 9.4%",
        "best play without looking ahead: 12.3%",
        "any cards at random: 2.6%",
        "the roll with fewest choices first: 27.5%",
        "equal cards, then the largest roll first: 30.8%",
        "smallest roll first, sparing the lowest cards: 55.0%",
      ]
    `);

    // Every box has fewer ways to win than any of the day before, from Tuesday to Sunday.
    for (let weekday = 2; weekday <= 7; weekday++) {
      const waysOn = (day) => days.filter(({ level }) => level === day).map(({ ways }) => ways);
      expect(Math.max(...waysOn(weekday))).toBeLessThan(Math.min(...waysOn(weekday - 1)));
    }
    // These players win too seldom to rank neighbouring days, so their rates are only recorded.
    const byWeekday = (chance) =>
      [1, 2, 3, 4, 5, 6, 7]
        .map((weekday) => days.filter(({ level }) => level === weekday))
        .map((own) => (sum(own.map(({ deal }) => chance(deal))) / own.length).toFixed(1))
        .join(' ');
    const players = Object.values({ ...SIMPLE_RULES, ...FULLER_PLANS });
    expect([
      byWeekday((deal) => 100 * chanceAtRandom(deal)),
      byWeekday((deal) => percent(players, (wins) => wins(deal))),
    ]).toEqual(['3.8 2.9 2.8 1.3 1.7 1.1 0.5', '27.3 8.8 9.3 6.8 5.3 5.8 5.5']);

    const distinct = (lists) => new Set(lists.map(String)).size;
    const weekdays = [1, 2, 3, 4, 5, 6, 7].map((weekday) => {
      const own = days.filter(({ level }) => level === weekday);
      const ways = own.map((day) => day.ways);
      const sets = distinct(own.map(({ totals }) => [...totals].sort((a, b) => a - b)));
      return `${Math.min(...ways)} to ${Math.max(...ways)} ways, ${sets} sets of totals`;
    });
    expect(weekdays).toMatchInlineSnapshot(`
      [
        "40 to 240 ways, 63 sets of totals",
        "20 to 36 ways, 45 sets of totals",
        "14 to 18 ways, 30 sets of totals",
        "10 to 12 ways, 58 sets of totals",
        "6 to 8 ways, 55 sets of totals",
        "4 to 4 ways, 69 sets of totals",
        "2 to 3 ways, 31 sets of totals",
      ]
    `);
    expect(distinct(days.map(({ totals }) => totals))).toMatchInlineSnapshot(`726`);
  });
});
