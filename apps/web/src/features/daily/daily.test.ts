import { begin, play, proverb, save, shutTheBox, simon, word } from '@parlour/core';
import { dailySet } from '@parlour/core/daily';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { finishedRound } from '../../../test/finished-rounds.js';
import { clearStorage, putInOutbox, putRecord, recordAt } from '../../../test/storage.ts';
import { entries, games } from '../../catalog/games.ts';
import { changeDatabase } from '../../platform/database.ts';
import {
  dailyResultsOf,
  readDailies,
  readOpenDailies,
  streakKeptBy,
  streakSaver,
} from './progress.ts';
import { dayTexts } from './share.tsx';
import { medalTargets, openDaily } from './source.tsx';

const build = vi.hoisted(() => ({ language: 'en' }));
vi.mock('../../platform/address.ts', async (original) =>
  Object.defineProperty({ ...(await original()) }, 'language', { get: () => build.language }),
);

const DAY = '2026-12-28';
const recaps = Object.fromEntries(
  await Promise.all(games.map(async ({ id, loadRecap }) => [id, (await loadRecap()).recap])),
);
const guesses = (letters) => Array.from(letters, (letter) => ({ type: 'guess', letter }));
const open = (game, day) => openDaily(game, day, entries[game.id]);

/** A round of a day's puzzle after some moves, as it is stored. */
function roundOf(game, day, actions, { deal = dailySet(day)[game.id], ...rest } = {}) {
  const playthrough = actions.reduce(
    (sofar, action) => play(game, sofar, action),
    begin(game, deal),
  );
  return {
    id: `${game.id} ${day} ${actions.length}`,
    origin: { kind: 'daily', key: day },
    startedOn: day,
    helped: false,
    status: game.view(playthrough.state).status,
    save: save(game, playthrough),
    finishedAt: Date.parse(`${day}T12:00Z`),
    ...rest,
  };
}

beforeEach(async () => {
  build.language = 'en';
  vi.setSystemTime(new Date(`${DAY}T12:00`));
  await clearStorage();
});
afterEach(() => vi.useRealTimers());

describe('opening a daily', () => {
  it('deals each day from its own edition', async () => {
    for (const game of [proverb, word, shutTheBox, simon]) {
      const dealOn = async (day) => (await open(game, day)).begin(null).deal;
      expect(await dealOn('2026-12-26')).toEqual(dailySet('2026-12-26')[game.id]);
      expect(await dealOn('2026-12-27')).toEqual(dailySet('2026-12-27')[game.id]);
    }
  });

  it('deals the language’s own word, unless another’s has been begun or finished', async () => {
    const key = `round:word:daily:${DAY}`;
    build.language = 'de';
    putRecord(key, roundOf(word, DAY, []));
    expect((await open(word, DAY)).begin(null).deal).toEqual(dailySet(DAY, 'de').word);
    expect(recordAt(key)).toBeUndefined();

    putRecord(key, roundOf(word, DAY, guesses('e')));
    await open(word, DAY);
    expect(recordAt(key).save.deal).toEqual(dailySet(DAY).word);

    putInOutbox([finishedRound(word, 'english', { day: DAY })]);
    const finished = (await open(word, DAY)).begin(null);
    expect(finished.deal).toEqual(dailySet(DAY).word);
    expect(word.view(finished.state).status).not.toBe('playing');
  });

  it('shows the finished board, not one left unfinished here before an import', async () => {
    const key = `round:word:daily:${DAY}`;
    putRecord(key, roundOf(word, DAY, guesses('e')));
    const elsewhere = finishedRound(word, 'elsewhere', { day: DAY });
    putInOutbox([elsewhere]);
    expect((await open(word, DAY)).begin(null).actions).toEqual(elsewhere.save.actions);
    expect(recordAt(key)).toBeUndefined();
  });

  it('shows the try that counts, not a later one that was finished here', async () => {
    const key = `round:word:daily:${DAY}`;
    const first = finishedRound(word, 'first', { day: DAY, finishedAt: Date.parse(DAY) });
    const later = finishedRound(word, 'later', { day: DAY });
    putInOutbox([first, later]);
    putRecord(key, later);
    expect((await open(word, DAY)).begin(null).actions).toEqual(first.save.actions);
    expect(recordAt(key)).toBeUndefined();
  });

  it('keeps an unfinished round that would still make its day count', async () => {
    const day = '2026-12-27';
    putRecord(`round:word:daily:${day}`, roundOf(word, day, guesses('e')));
    putInOutbox([finishedRound(word, 'from the archive', { day, on: DAY })]);
    await readDailies();
    expect(readOpenDailies()).toEqual([{ gameId: 'word', day, underWay: true, onItsDay: true }]);
  });

  it('deals no fresh board for a finished daily whose moves are lost', async () => {
    putInOutbox([finishedRound(word, 'lost log', { day: DAY })]);
    await readDailies();
    await changeDatabase((transaction) => transaction.objectStore('logs').clear());
    expect(await open(word, DAY)).toMatch(/^You have played this puzzle/);
  });
});

describe('a round begun before midnight', () => {
  const begun = (day, rest) => ({ gameId: 'word', day, underWay: true, onItsDay: true, ...rest });

  it('is pointed out only while it would lengthen the streak', () => {
    const [yesterday, before] = [begun('2026-12-27'), new Set(['2026-12-26'])];
    expect(streakSaver([yesterday], before, DAY)).toBe(yesterday);
    expect(streakSaver([yesterday], new Set([...before, DAY]), DAY)).toBe(yesterday);
    expect(streakSaver([yesterday], new Set(['2026-12-27']), DAY)).toBeUndefined();
    const others = [begun('2026-12-27', { onItsDay: false }), begun('2026-12-20'), begun(DAY)];
    expect(streakSaver(others, before, DAY)).toBeUndefined();
  });
});

it.each([
  ['today’s', DAY, DAY, 2],
  ['one begun before midnight', '2026-12-27', '2026-12-27', 2],
  ['one from the archive', '2026-12-27', DAY, 0],
  ['one of a streak that has ended', '2026-12-20', '2026-12-20', 0],
])('shows the streak only after a round that is part of it: %s', (_, day, startedOn, streak) => {
  const days = new Set(['2026-12-20', '2026-12-27', DAY]);
  expect(streakKeptBy({ startedOn }, day, days, DAY)).toBe(streak);
});

describe('what is shared', () => {
  const { proverb: saying, word: hidden } = dailySet(DAY);
  const wrong = (count) =>
    Array.from('qzxjvkwfybgm')
      .filter((letter) => !hidden.word.includes(letter))
      .slice(0, count);
  const allowed = word.view(word.start(hidden)).guessesAllowed;
  const misses = Math.floor(allowed / 2);

  async function texts(...rounds) {
    putInOutbox(rounds);
    return dayTexts(dailyResultsOf(await readDailies()), recaps, DAY, 12);
  }

  it('is a card of medals, or the same in words', async () => {
    const { card, words } = await texts(
      roundOf(proverb, DAY, [{ type: 'guess', text: saying.proverb }], { helped: true }),
      roundOf(word, DAY, guesses([...wrong(misses), ...new Set(hidden.word)])),
      roundOf(
        simon,
        DAY,
        [
          { type: 'next' },
          { type: 'shown' },
          ...['red', 'green'].map((pad) => ({ type: 'press', pad })),
        ].concat([{ type: 'next' }, { type: 'shown' }, { type: 'press', pad: 'blue' }]),
      ),
    );
    expect(card.split('\n')).toEqual([
      'Parlour no. 362 🔥12',
      '💬 🟨⬜⬜ 🥉💡',
      '🔤 🟦🟦⬜ 🥈',
      '🎵 ⬜⬜⬜',
    ]);
    expect(words.split('\n')).toEqual([
      'Parlour no. 362, 28 December 2026',
      expect.stringMatching(/^Proverb Puzzle: Solved with \d+ stars \(bronze, helped\)$/),
      `Word Puzzle: Found with ${misses} misses (silver)`,
      expect.stringMatching(/^Simon: Reached level [01]$/),
      '12-day streak',
    ]);
  });

  it('is words alone for a result from before there were medals', () => {
    const result = { game: 'word', day: DAY, outcome: { kind: 'not-found' } };
    expect(dayTexts(dailyResultsOf([result]), recaps, DAY)).toEqual({
      card: undefined,
      words: 'Parlour no. 362, 28 December 2026\nWord Puzzle: Not found',
    });
  });
});

it('states the limits of gold and silver for a round', () => {
  const targets = (game, options) => medalTargets(game.view(game.start(game.deal('', options))));
  expect(targets(word, { mode: 'classic', misses: 7 })).toBe(
    'Gold within 1 miss, silver within 3.',
  );
  expect(targets(shutTheBox, { foresight: true })).toBe(
    'Gold with no turn taken back, silver within 3.',
  );
  expect(medalTargets({ stars: null, starsPossible: 9 })).toBe('Gold with 5 stars, silver with 3.');
});
