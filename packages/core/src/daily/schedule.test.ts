import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { playPerfectly } from '../shut-the-box/coach/index.ts';
import { shutTheBox } from '../shut-the-box/index.ts';
import { dailyDeals } from './index.ts';

const dateOf = (day) => new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10);
let dealt;
const threeYears = () =>
  (dealt ??= Array.from({ length: 1100 }, (_, n) => dailyDeals(dateOf(n + 1))));

describe('the daily schedule', () => {
  it('opens with a proverb, a Classic word and its theme, a standard box and Simon to 14', () => {
    expect(dailyDeals('2026-01-01')).toEqual({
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
    expect(dailyDeals('9999-12-31').word.word).toBe('gondola');
  });

  it('refuses what has no set, and says why', () => {
    expect(() => dailyDeals('2025-12-31')).toThrow(
      new RangeError('The daily sets begin on 2026-01-01, after 2025-12-31.'),
    );
    expect(() => dailyDeals('2026-02-30')).toThrow(
      new RangeError('"2026-02-30" is not a YYYY-MM-DD date.'),
    );
  });
});
