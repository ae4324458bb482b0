// Two years of the third edition's boxes, played. docs/daily-schedule.md gives the method and these figures.
import { describe, expect, it } from 'vitest';
import { chanceAtRandom, FULLER_PLANS, SIMPLE_RULES, winsBox } from '../../test/daily-players.ts';
import { slopeOf } from '../../test/slope.ts';
import { solvePuzzle } from '../shut-the-box/coach/index.ts';
import { shutTheBox } from '../shut-the-box/index.ts';
import { sum } from '../shut-the-box/tile-set.ts';
import { dailyLevel } from './index.ts';
import { loadDaily } from './load/index.ts';

const DATES = Array.from({ length: 735 }, (_, n) =>
  new Date(Date.UTC(2027, 0, 11 + n)).toISOString().slice(0, 10),
);
const dealsOf = (game) => Promise.all(DATES.map((date) => loadDaily(game, date)));
const percent = (items, test) => (100 * items.filter(test).length) / items.length;

describe('two years of sets', { tags: 'sweep', timeout: 300_000 }, () => {
  it('have boxes that can all be shut, seldom by a rule of thumb, and less often each day', async () => {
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
        "smallest roll first: 7.6%",
        "last roll first: 7.8%",
        "equal cards first: 4.9%",
        "each card to the roll with least room: 5.2%",
        "each card to the first roll with room: 0.0%",
        "largest roll first: 2.4%",
        "highest cards that leave each later roll some: 9.1%",
        "best play without looking ahead: 14.8%",
        "any cards at random: 1.8%",
        "the roll with fewest choices first: 21.6%",
        "equal cards, then the largest roll first: 36.2%",
        "smallest roll first, sparing the lowest cards: 60.0%",
      ]
    `);

    // Every box has fewer ways to win than any of the day before, from Tuesday to Sunday.
    for (let weekday = 2; weekday <= 7; weekday++) {
      const waysOn = (day) => days.filter(({ level }) => level === day).map(({ ways }) => ways);
      expect(Math.max(...waysOn(weekday))).toBeLessThan(Math.min(...waysOn(weekday - 1)));
    }
    const players = Object.values({ ...SIMPLE_RULES, ...FULLER_PLANS });
    expect([
      slopeOf(deals, chanceAtRandom, 1),
      slopeOf(deals, (deal) => percent(players, (wins) => wins(deal)) / 100, 1),
    ]).toMatchInlineSnapshot(`
      [
        "6.7 3.6 1.5 0.9 0.5 0.3 0.2",
        "28.6 10.2 9.7 8.5 5.0 4.8 3.7",
      ]
    `);

    const distinct = (lists) => new Set(lists.map(String)).size;
    const weekdays = [1, 2, 3, 4, 5, 6, 7].map((weekday) => {
      const own = days.filter(({ level }) => level === weekday);
      const ways = own.map((day) => day.ways);
      const sets = distinct(own.map(({ totals }) => [...totals].sort((a, b) => a - b)));
      return `${Math.min(...ways)} to ${Math.max(...ways)} ways, ${sets} sets of totals`;
    });
    expect(weekdays).toMatchInlineSnapshot(`
      [
        "40 to 240 ways, 61 sets of totals",
        "20 to 36 ways, 44 sets of totals",
        "14 to 18 ways, 36 sets of totals",
        "10 to 12 ways, 51 sets of totals",
        "6 to 8 ways, 60 sets of totals",
        "4 to 4 ways, 61 sets of totals",
        "2 to 3 ways, 20 sets of totals",
      ]
    `);
    expect(distinct(days.map(({ totals }) => totals))).toMatchInlineSnapshot(`734`);
  });
});
