import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { proverb } from '../proverb/index.ts';
import { dailyLanguages, dailyLevel, dailySet } from './index.ts';
import { loadAcceptedDailies, loadDaily } from './load/index.ts';

const dateOf = (n) => new Date(Date.UTC(2026, 11, 27 + n)).toISOString().slice(0, 10);
/** The second edition's deals, which stay accepted after it has ended. */
const days = (count, game, language) =>
  Promise.all(
    Array.from(
      { length: count },
      async (_, n) => (await loadAcceptedDailies(game, dateOf(n), language)).at(-1).deal,
    ),
  );
const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

describe('the second edition', () => {
  it('opens with a proverb that must fit, a word with more misses, and a box puzzle', () => {
    expect(dailySet('2026-12-27')).toMatchInlineSnapshot(`
      {
        "proverb": {
          "clue": null,
          "language": "en",
          "mustFit": true,
          "proverb": "Give credit where credit is due.",
        },
        "shut-the-box": {
          "foresight": true,
          "oneDie": "never",
          "rolls": [
            [
              4,
              6,
              3,
            ],
            [
              2,
              5,
              1,
            ],
            [
              2,
              3,
              4,
            ],
            [
              2,
              3,
              1,
            ],
            [
              1,
              1,
              2,
            ],
            [
              3,
              5,
              6,
            ],
            [
              5,
              5,
              6,
            ],
            [
              5,
              2,
              1,
            ],
          ],
          "scoring": "golf",
          "seed": "daily:2026-12-27",
          "tiles": 12,
        },
        "simon": {
          "forgiving": false,
          "goal": 14,
          "limitMs": null,
          "mode": "classic",
          "pace": "normal",
          "players": 1,
          "seed": "daily:2026-12-27",
        },
        "word": {
          "alsoWins": [],
          "clue": "Weather and seasons",
          "language": "en",
          "misses": 6,
          "mode": "classic",
          "word": "hurricane",
        },
      }
    `);
  });

  it('deals a week of boxes and words', () => {
    const week = [1, 2, 3, 4, 5, 6, 7].map((n) => dailySet(dateOf(n), 'de'));
    expect(
      week.map(
        ({ word, 'shut-the-box': box }) =>
          `${box.rolls.map((dice) => dice.join('')).join(' ')} ${word.word} ${word.misses}`,
      ),
    ).toMatchInlineSnapshot(`
        [
          "166 335 546 146 422 456 311 Kühlschrank 6",
          "614 443 335 455 666 312 115 Schubkarre 6",
          "166 514 231 465 456 112 366 Fahrkarte 6",
          "566 565 312 114 136 563 162 Schlafanzug 6",
          "513 564 165 311 354 523 311 325 Zebra 8",
          "164 166 366 212 113 466 616 Pflaume 7",
          "146 112 544 465 425 111 221 556 Torwart 7",
        ]
      `);
  });

  // People have played these days. If this fails, undo the change: never update a digest.
  it('is frozen', { tags: 'sweep' }, async () => {
    const digests = {
      box: digest(await days(105, 'shut-the-box')),
      simon: digest(await days(7, 'simon')),
    };
    for (const language of dailyLanguages) {
      digests[language] = digest([
        await days(250, 'proverb', language),
        await days(840, 'word', language),
      ]);
    }
    expect(digests).toMatchInlineSnapshot(`
      {
        "box": "67d5b4422401d23c",
        "de": "d8491317fc62a9cb",
        "en": "05c0d4db87e58b0e",
        "es": "3f882d535c6e4cf0",
        "fr": "6fc319e7fc743291",
        "simon": "4ddfba0520c34de5",
      }
    `);
  });

  it.each([
    ['en', 123, 832],
    ['es', 99, 474],
    ['fr', 101, 468],
    ['de', 102, 466],
  ])(
    'in %s, repeats no proverb within %i days and no word within %i',
    { tags: 'sweep' },
    async (language, proverbs, words) => {
      for (const [game, size] of [
        ['proverb', proverbs],
        ['word', words],
      ]) {
        const deals = await days(size + 1, game, language);
        expect(new Set(deals.slice(0, size).map((deal) => deal[game])).size).toBe(size);
        expect(deals[size]).toEqual(deals[0]);
      }
      const boards = (await days(proverbs, 'proverb', language)).map((deal) =>
        proverb.view(proverb.start(deal)),
      );
      expect(boards.filter(({ runsOn }) => runsOn)).toEqual([]);
    },
  );

  it('gets harder from Monday to Sunday', () => {
    expect([0, 1, 2, 3, 4, 5, 6, 7].map((n) => dailyLevel(dateOf(n)))).toEqual([
      7, 1, 2, 3, 4, 5, 6, 7,
    ]);
    expect(dailyLevel('2026-01-01')).toBe(4);
  });
});

describe('languages', () => {
  it.each(['2026-01-01', '2026-12-26'])('with no lists get the first edition on %s', (date) => {
    expect(dailySet(date, 'pl')).toStrictEqual(dailySet(date));
  });

  it.each(['2026-01-01', '2026-12-26', '2026-12-27'])(
    'share the box and Simon of %s, and have their own proverb and word',
    (date) => {
      const sets = dailyLanguages.map((language) => dailySet(date, language));
      const kinds = (game) =>
        new Set(sets.map((set) => JSON.stringify(set[game][game] ?? set[game]))).size;
      expect(['proverb', 'word', 'shut-the-box', 'simon'].map(kinds)).toEqual([4, 4, 1, 1]);
      expect(sets[2]).toMatchObject({
        proverb: { language: 'fr', mustFit: true },
        word: { language: 'fr' },
      });
    },
  );

  it('go by the first part of the tag, and fall back on English', () => {
    expect(dailySet('2027-02-01', 'ES-mx')).toStrictEqual(dailySet('2027-02-01', 'es'));
    expect(dailySet('2027-02-01', 'pl')).toStrictEqual(dailySet('2027-02-01'));
  });
});

describe('one deal', () => {
  it.each(['2026-12-26', '2026-12-27'])('of %s loads as it is in the set', async (date) => {
    for (const language of [undefined, ...dailyLanguages]) {
      for (const [game, deal] of Object.entries(dailySet(date, language))) {
        expect(await loadDaily(game, date, language)).toStrictEqual(deal);
      }
    }
  });

  it('is refused for a bad date, language or game, as a set is', async () => {
    expect(() => dailySet('2025-12-31', 'es')).toThrow('The daily sets begin on 2026-01-01');
    expect(() => dailySet('2027-01-01', 'no tag')).toThrow('BCP 47');
    await expect(loadDaily('simon', 'today')).rejects.toThrow('is not a YYYY-MM-DD date');
    await expect(loadDaily('spell', '2027-01-01')).rejects.toThrow('Option "game" must be one of');
  });
});
