import { play } from '@parlour/core';
import { recap as spellRecap } from '@parlour/games/spell/recap';
import { recap } from '@parlour/games/word/recap';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { spelt, WEEK } from '../../../test/spelling-week.ts';
import { putRecord } from '../../../test/storage.ts';
import { createRun } from './run.ts';
import { resultAddress, summaryOf } from './summary.ts';

const entries = [{ text: 'cat', clue: 'A pet that purrs' }, { text: 'bat' }];
const list = { name: 'Pets', game: 'word', mode: 'first-letter', entries };

function guess(run, previous, letter) {
  const playthrough = play(recap.game, run.begin(previous), { type: 'guess', letter });
  run.onEnd();
  return { id: 'r', startedOn: '2026-06-01', helped: false, playthrough };
}

beforeEach(() => localStorage.clear());
afterEach(() => vi.useRealTimers());

test('a summary is dated by its finish, and an entry with its own clue has one answer', () => {
  const run = createRun(list, recap, 'a');
  vi.setSystemTime(new Date(2026, 5, 3, 12));
  const last = guess(run, guess(run, null, 'b'), 'b');
  vi.setSystemTime(new Date(2026, 5, 9, 12));
  expect(summaryOf(run, last)).toMatchObject({
    details: '3 June 2026 · First letter',
    rows: [{ won: false }, { won: true }],
  });
});

test('a list of format 1 is dealt with no language', () => {
  expect(createRun(list, recap, 'b').begin(null).deal).not.toHaveProperty('language');
  expect(createRun({ ...list, language: 'pl' }, recap, 'c').begin(null).deal.language).toBe('pl');
});

test('a mark from the first release is worded afresh, and cannot go in a result link', () => {
  const marks = [{ won: true, helped: false, outcome: 'Found with 2 misses' }];
  putRecord('list-progress:d', { player: 'Ada', marks });
  const run = createRun(list, { ...recap, describeOutcome: JSON.stringify }, 'd');
  const round = guess(run, null, 'b');
  expect(JSON.parse(summaryOf(run, round).rows[0].outcome)).toEqual({ kind: 'found', misses: 2 });
  expect(resultAddress(run, round)).toBeNull();
});

test('a second pupil starts afresh, and the first finds their work as they left it', () => {
  const run = createRun(list, recap, 'e');
  run.setPlayer('Ada');
  const { id } = run.progress.get();
  const adas = { ...guess(run, guess(run, null, 'c'), 'b'), helped: true };
  run.makeWay(adas);
  run.setPlayer('Ben');
  const bens = guess(run, adas, 'x');
  expect(summaryOf(run, bens)).toMatchObject({
    player: 'Ben',
    rows: [{ text: 'cat', won: false }],
  });
  expect(run.progress.get().id).not.toBe(id);

  run.makeWay(bens, id);
  expect(run.begin(bens)).toEqual(adas.playthrough);
  expect(run.wasHelped()).toBe(true);
  expect(run.progress.get()).toMatchObject({ id, others: [{ player: 'Ben' }] });
  expect(summaryOf(run, adas)).toMatchObject({
    player: 'Ada',
    score: '1 of 2 solved (hints do not count)',
  });
});

test('midway through Spell it, a miss counts, and its word is not given away', () => {
  const round = { id: 'r', startedOn: '2026-06-01', playthrough: spelt(['acident', 'believe']) };
  expect(summaryOf(createRun(WEEK, spellRecap, 'f'), round)).toMatchObject({
    score: '1 of 2 right first time, 1 to go',
    rows: [
      { text: 'acident', won: false },
      { text: 'believe', won: true },
    ],
  });
});
