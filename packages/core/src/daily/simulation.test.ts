// Two years of sets, played. docs/daily-and-statistics.md gives the method and these figures.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BOX_RULES, keepExactCards, winsBox, wordPlayer } from '../../test/daily-players.ts';
import { solvePuzzle } from '../shut-the-box/coach/index.ts';
import { shutTheBox } from '../shut-the-box/index.ts';
import { dailyLanguages, dailyLevel } from './index.ts';
import { loadDaily } from './load/index.ts';

const DATES = Array.from({ length: 731 }, (_, n) =>
  new Date(Date.UTC(2026, 11, 27 + n)).toISOString().slice(0, 10),
);
const DICTIONARIES = { en: 'british-english', es: 'spanish', fr: 'french', de: 'ngerman' };
const dealsOf = (game, language) =>
  Promise.all(DATES.map((date) => loadDaily(game, date, language)));
const percent = (items, test) => (100 * items.filter(test).length) / items.length;

describe('two years of sets', { tags: 'sweep', timeout: 300_000 }, () => {
  it('have boxes that can all be shut, and seldom by a rule of thumb', async () => {
    const deals = await dealsOf('shut-the-box');
    expect(percent(deals, (deal) => winsBox(deal, (view) => solvePuzzle(view).hint.tiles))).toBe(
      100,
    );

    const rates = Object.entries(BOX_RULES).map(([name, rule]) => [
      name,
      percent(deals, (deal) => winsBox(deal, rule)),
    ]);
    for (const [, rate] of rates) expect(rate).toBeLessThanOrEqual(15);
    expect(rates.map(([name, rate]) => `${name}: ${rate.toFixed(1)}%`)).toMatchInlineSnapshot(`
      [
        "fewest cards, then the highest: 0.0%",
        "highest card first: 0.0%",
        "most cards, then the lowest: 0.0%",
        "sparing the lowest cards: 0.0%",
        "best play without looking ahead: 13.4%",
        "any cards at random: 7.4%",
      ]
    `);

    expect(
      percent(deals, (deal) => winsBox(deal, keepExactCards)).toFixed(1),
    ).toMatchInlineSnapshot(`"92.7"`);

    const ways = deals.map((deal) => solvePuzzle(shutTheBox.view(shutTheBox.start(deal))).ways);
    const ranges = [1, 2, 3, 4, 5, 6, 7].map((level) => {
      const own = ways.filter((_, day) => dailyLevel(DATES[day]) === level);
      return `${Math.min(...own)} to ${Math.max(...own)}`;
    });
    expect(ranges).toMatchInlineSnapshot(`
      [
        "10 to 28",
        "8 to 9",
        "5 to 6",
        "4 to 4",
        "3 to 3",
        "2 to 2",
        "1 to 1",
      ]
    `);
  });

  it('have words of which a plain strategy wins 80% at every length', async () => {
    const folder = process.env.PARLOUR_DICTIONARIES;
    const figures = [];
    for (const language of dailyLanguages) {
      const deals = await dealsOf('word', language);
      const words = deals.map((deal) => deal.word);
      const lengths = [...new Set(words.map(({ length }) => length))].sort((a, b) => a - b);
      const play = (wins) => {
        const won = new Map(
          [...new Map(deals.map((deal) => [deal.word, deal]))].map(([text, deal]) => [
            text,
            wins(deal),
          ]),
        );
        const rates = lengths.map((length) =>
          percent(
            words.filter((text) => text.length === length),
            (text) => won.get(text),
          ),
        );
        expect(Math.min(...rates)).toBeGreaterThanOrEqual(80);
        return `${language} ${rates.map((rate, at) => `${lengths[at]}:${Math.round(rate)}`).join(' ')}`;
      };
      figures.push(play(wordPlayer(language, words, 0.5)));
      if (!folder) continue;
      const dictionary = readFileSync(join(folder, DICTIONARIES[language]), 'utf8').match(
        /^\p{L}+$/gmu,
      );
      console.log(play(wordPlayer(language, [...dictionary, ...words], 0)));
    }
    expect(figures).toMatchInlineSnapshot(`
      [
        "en 4:98 5:91 6:96 7:92 8:89 9:94 10:100 11:90 12:100 13:100",
        "es 4:100 5:93 6:98 7:96 8:100 9:98 10:100 11:100 12:100",
        "fr 4:100 5:96 6:96 7:96 8:98 9:100 10:100 11:100 12:100",
        "de 4:91 5:89 6:86 7:87 8:86 9:94 10:100 11:100 12:100 13:100",
      ]
    `);
  });
});
