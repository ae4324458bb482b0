import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { playPerfectly } from '../shut-the-box/coach/index.ts';
import { shutTheBox } from '../shut-the-box/index.ts';
import { dayOf } from './editions.ts';
import { dailyNumber, dailySet, FIRST_DAILY } from './index.ts';
import { dealSet } from './set.ts';

const dateOf = (day) => new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10);
/** The first edition ran for 360 days. Its whole cycle of words shows only if it is run on. */
const firstEdition = (date) =>
  dealSet({ ...dayOf(FIRST_DAILY, 'en'), date, number: dailyNumber(date) });
let dealt;
const threeYears = () =>
  (dealt ??= Array.from({ length: 1100 }, (_, n) => firstEdition(dateOf(n + 1))));

describe('the first edition', () => {
  it('opens with a proverb, a Classic word and its theme, a standard box and Simon to 14', () => {
    expect(dailySet('2026-01-01')).toEqual({
      proverb: { proverb: 'You must learn to walk before you can run.', clue: null },
      word: { word: 'wren', mode: 'classic', alsoWins: [], clue: 'Birds' },
      'shut-the-box': {
        seed: 'daily:2026-01-01:7',
        tiles: 9,
        oneDie: 'low-total',
        scoring: 'golf',
      },
      simon: {
        seed: 'daily:2026-01-01',
        mode: 'classic',
        goal: 14,
        limitMs: null,
        players: 1,
        forgiving: false,
        pace: 'normal',
      },
    });
  });

  // People have played these days. If this fails, undo the change: never update the digest.
  it('is frozen', { tags: 'sweep' }, () => {
    const drawn = threeYears().map(({ proverb, word, simon, 'shut-the-box': box }) => [
      proverb.proverb,
      word.word,
      word.clue,
      box.seed,
      simon.seed,
    ]);
    expect(createHash('sha256').update(JSON.stringify(drawn)).digest('hex')).toBe(
      'e7f3302904ca07f13a43fe75e314ffaf65ead2e2dc59c5fbb8572f6c55c19abf',
    );
  });

  it('is the English set until 26 December 2026', { tags: 'sweep' }, () => {
    const sets = Array.from({ length: 360 }, (_, n) => dailySet(dateOf(n + 1)));
    expect(sets).toStrictEqual(threeYears().slice(0, 360));
  });

  it.each([
    ['proverb', 209],
    ['word', 832],
  ])('repeats no %s within any %i days', { tags: 'sweep' }, (game, size) => {
    const texts = threeYears().map((deals) => deals[game][game]);
    expect(new Set(texts.slice(0, size)).size).toBe(size);
    expect(texts.slice(size)).toEqual(texts.slice(0, -size));
  });

  it('deals only boxes that the coach shuts', { tags: 'sweep' }, () => {
    const left = threeYears().flatMap(
      ({ 'shut-the-box': deal }) =>
        shutTheBox.view(playPerfectly(deal).reduce(shutTheBox.reduce, shutTheBox.start(deal))).open,
    );
    expect(left).toEqual([]);
  });

  it('never runs out', () => {
    expect(firstEdition('9999-12-31').word.word).toBe('gondola');
  });

  it('refuses what has no set, and says why', () => {
    expect(() => dailySet('2025-12-31')).toThrow(
      new RangeError('The daily sets begin on 2026-01-01, after 2025-12-31.'),
    );
    expect(() => dailySet('2026-02-30')).toThrow(
      new RangeError('"2026-02-30" is not a YYYY-MM-DD date.'),
    );
  });
});
