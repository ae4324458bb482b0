// docs/daily-schedule.md gives the method and these figures. simulation.test.ts has the box's.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { playSimon, wordPlayer } from '../../test/daily-players.ts';
import { mean, slopeOf } from '../../test/slope.ts';
import { keyFor } from '../language/index.ts';
import { proverb } from '../proverb/index.ts';
import { word } from '../word/index.ts';
import { dayOf, EDITIONS } from './editions.ts';
import {
  acceptedDailies,
  dailyLanguages,
  dailyLevel,
  dailyNumber,
  dailyTwists,
  medalOf,
  medalPoints,
  THIRD_EDITION,
} from './index.ts';
import { PROVERB_FILES } from './lists/all.ts';
import { loadDaily, loadDailyExplanation } from './load/index.ts';
import { dealSet } from './set.ts';

/** The days before a repeat. */
const CYCLES = {
  en: { proverb: 371, word: 735 },
  es: { proverb: 203, word: 371 },
  fr: { proverb: 203, word: 371 },
  de: { proverb: 203, word: 371 },
};
const DICTIONARIES = { en: 'british-english', es: 'spanish', fr: 'french', de: 'ngerman' };

const dateOf = (n) => new Date(Date.UTC(2027, 0, 11 + n)).toISOString().slice(0, 10);
const days = (count, each) => Promise.all(Array.from({ length: count }, (_, n) => each(dateOf(n))));
const cycleOf = (game, language) =>
  days(CYCLES[language][game], (date) => loadDaily(game, date, language));
const wordsIn = (text) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .match(/\p{L}+/gu);

describe('the third edition', { tags: 'sweep', timeout: 120_000 }, () => {
  it('begins on a Monday, and accepts the second’s deal after its own', () => {
    expect([dateOf(0), dailyLevel(THIRD_EDITION)]).toEqual([THIRD_EDITION, 1]);
    expect(acceptedDailies('word', dateOf(-1))).toHaveLength(1);
    const second = dealSet(dayOf(THIRD_EDITION, 'fr', EDITIONS.slice(0, 2)));
    for (const game of ['proverb', 'word', 'shut-the-box', 'simon']) {
      const [own, old] = acceptedDailies(game, THIRD_EDITION, 'fr');
      expect(own.deal).not.toEqual(old.deal);
      expect(old.deal).toEqual(second[game]);
    }
  });

  // If this fails once people have played these days, undo the change: never update a digest.
  it('is frozen', async () => {
    const digest = (value) =>
      createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
    const digests = [digest(await days(7, (date) => loadDaily('simon', date)))];
    for (const language of dailyLanguages)
      digests.push(digest([await cycleOf('proverb', language), await cycleOf('word', language)]));
    expect(digest(await days(28, (date) => loadDaily('shut-the-box', date)))).toMatchInlineSnapshot(
      `"5657c920835a3a2c"`,
    );
    expect(digests.join(' ')).toMatchInlineSnapshot(
      `"9021457e8dc8351d 87e3c8ca2eea4f77 61fcee4347977ba2 ad418a69b1567dac 0c0c4d30c844686b"`,
    );
  });

  it('explains nothing from before it, and only proverbs and words', async () => {
    expect(await loadDailyExplanation('word', dateOf(-1))).toBeUndefined();
    await expect(loadDailyExplanation('simon', dateOf(0))).rejects.toThrow('Option "game"');
  });

  describe.each(dailyLanguages)('in %s', (language) => {
    it.each(['proverb', 'word'])('repeats no %s in its cycle, and explains each', async (game) => {
      const deals = await cycleOf(game, language);
      expect(new Set(deals.map((deal) => wordsIn(deal[game]).join(''))).size).toBe(deals.length);
      expect(await loadDaily(game, dateOf(deals.length), language)).toEqual(deals[0]);
      for (const [n, deal] of deals.entries()) {
        expect(acceptedDailies(game, dateOf(n), language)[0].deal).toEqual(deal);
        expect(await loadDailyExplanation(game, dateOf(n), language)).toEqual({
          answer: deal[game],
          explanation: expect.stringMatching(/^.{5,120}$/),
        });
      }
    });

    it('gives each word a clue of its own, with no form or part of the word', async () => {
      const deals = await cycleOf('word', language);
      expect(new Set(deals.map(({ clue }) => clue)).size).toBe(deals.length);
      const givenAway = deals.filter((deal) => {
        const [text] = wordsIn(deal.word);
        const stem = text.slice(0, Math.max(4, text.length - 3));
        return wordsIn(deal.clue).some(
          (part) => part.includes(stem) || (part.length > 3 && text.includes(part)),
        );
      });
      expect(givenAway).toEqual([]);
    });

    it('has proverbs and words that can all be won', async () => {
      for (const deal of await cycleOf('proverb', language)) {
        const end = proverb.reduce(proverb.start(deal), { type: 'guess', text: deal.proverb });
        expect(proverb.view(end)).toMatchObject({ status: 'won', runsOn: false });
      }
      for (const deal of await cycleOf('word', language)) {
        const guesses = Array.from(deal.word, (char) => ({
          type: 'guess',
          letter: keyFor(char, language),
        }));
        expect(medalOf(word.view(guesses.reduce(word.reduce, word.start(deal))))).toBe('gold');
      }
    });
  });

  it('brings back the earlier editions’ proverbs as late as their weekdays allow', async () => {
    const soonest = [];
    for (const language of dailyLanguages) {
      const textOf = (deal) => `${wordsIn(deal.proverb)}`;
      const lastDealt = new Map();
      for (let n = 1 - dailyNumber(THIRD_EDITION); n < 0; n++)
        lastDealt.set(textOf(await loadDaily('proverb', dateOf(n), language)), n);
      const before = (await cycleOf('proverb', language)).map(
        (deal) => lastDealt.get(textOf(deal)) ?? -Infinity,
      );
      const gap = Math.min(...before.map((day, n) => n - day));
      // No order of a weekday's proverbs does better than the one in which they were last dealt.
      const bestGaps = [0, 1, 2, 3, 4, 5, 6].flatMap((weekday) =>
        before
          .filter((_, n) => n % 7 === weekday)
          .sort((a, b) => a - b)
          .map((day, week) => 7 * week + weekday - day),
      );
      expect(gap).toBe(Math.min(...bestGaps));
      soonest.push(`${language} ${gap}`);
    }
    expect(soonest).toEqual(['en 220', 'es 97', 'fr 99', 'de 92']);
  });

  it('has proverbs that are less often known as the week goes on', async () => {
    const slopes = [];
    for (const language of dailyLanguages) {
      // This player knows the second edition's sayings, which were chosen for being well known.
      const known = new Set(
        PROVERB_FILES[`proverbs-${language}`].map((text) => `${wordsIn(text)}`),
      );
      const wins = (deal) => known.has(`${wordsIn(deal.proverb)}`);
      const deals = await cycleOf('proverb', language);
      expect(deals.map(({ clue }) => clue !== null)).toEqual(deals.map((_, n) => n % 7 < 2));
      slopes.push(`${language} ${slopeOf(deals, wins)}`);
    }
    expect(slopes).toMatchInlineSnapshot(`
      [
        "en 96 89 47 0 0 0 0",
        "es 100 100 83 59 0 0 0",
        "fr 100 97 97 55 0 0 0",
        "de 100 100 93 59 0 0 0",
      ]
    `);
  });

  it('has words that are less often won as the week goes on', async () => {
    const folder = process.env.PARLOUR_DICTIONARIES;
    const slopes = [];
    for (const language of dailyLanguages) {
      const deals = await cycleOf('word', language);
      const words = deals.map((deal) => deal.word);
      const players = [0.4, 0.6, 0.8].map((share) => wordPlayer(language, words, share));
      slopes.push(
        `${language} ${slopeOf(deals, (deal) => mean(players.map((wins) => wins(deal))))}`,
      );
      if (!folder) continue;
      const dictionary = readFileSync(join(folder, DICTIONARIES[language]), 'utf8');
      const entries = new Set(dictionary.toLowerCase().split('\n'));
      expect(words.filter((text) => !entries.has(text.toLowerCase()))).toEqual([]);
    }
    expect(slopes).toMatchInlineSnapshot(`
      [
        "en 98 97 89 77 70 68 42",
        "es 100 96 95 87 80 75 60",
        "fr 100 98 95 93 85 75 46",
        "de 96 92 81 81 68 62 42",
      ]
    `);
  });

  it('has a Simon that is never timed, can always be won, and earns less each day', async () => {
    const deals = await days(140, (date) => loadDaily('simon', date));
    for (const [n, deal] of deals.entries()) {
      expect(deal).toMatchObject({ ...dailyTwists(dateOf(n)).simon, limitMs: null });
      const end = playSimon(deal, Infinity, 'perfect');
      expect([end.status, medalOf(end)]).toEqual(['won', 'gold']);
    }
    const spans = [6, 8, 10, 12, 14, 16, 18, 20];
    const points = (deal, week) =>
      mean(spans.map((span) => medalPoints(medalOf(playSimon(deal, span, `${week} ${span}`)))));
    expect(
      slopeOf(deals, (deal, week) => points(deal, week) / medalPoints('gold')),
    ).toMatchInlineSnapshot(`"98 96 79 76 56 35 25"`);
  });
});
