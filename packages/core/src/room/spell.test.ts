import { expect, test } from 'vitest';
import { planOf, roomOf, seeds } from '../../test/room.ts';
import { load } from '../save.ts';
import { spell, spellResults } from '../spell/index.ts';
import { dealRounds, roomResults } from './index.ts';

const entries = [
  { text: 'believe', clue: 'Think true' },
  { text: 'accident', clue: 'A mishap' },
];
const SPELL = {
  game: 'spell',
  rounds: 2,
  inOrder: true,
  options: { prompt: 'clue', count: 1 },
  entries,
};
const answer = (text) => ({ type: 'answer', text });
const typed = ({ save }) =>
  spellResults(load(spell, save).playthrough.state).map((word) => word.typed);

test('together, each word is a round of one try, and a miss does not show it early', () => {
  const driver = roomOf([SPELL]).start().move('ann', answer('beleive'));
  expect(driver.play('ann')).toMatchObject({ view: null, score: { status: 'lost' } });
  expect(JSON.stringify([driver.view('ann'), driver.view('bob'), driver.view()])).not.toContain(
    'believe',
  );
  expect(driver.move('bob', answer('believe')).view()).toMatchObject({
    total: 2,
    reveal: { answer: 'believe' },
    players: [{ points: 0 }, { points: 100, result: { figure: 1 } }],
  });
  expect(roomResults(driver.room, 'host').map(typed)).toEqual([[['beleive']], [['believe']]]);
  const cutShort = driver.do('host', 'next', { round: 0 }).do('host', 'end');
  expect(roomResults(cutShort.room, 'ann').map(({ status }) => status)).toEqual([
    'lost',
    'playing',
  ]);
});

test('at their own pace, missed words come round again, and the host alone gets each try as it is made', () => {
  const driver = roomOf([SPELL], { pace: 'own' })
    .start()
    .move('ann', answer('beleive'), answer('accident'));
  expect(roomResults(driver.room, 'host').map(typed)).toEqual([[['beleive'], ['accident']]]);
  expect(roomResults(driver.room, 'ann')).toEqual([]);
  expect(driver.view('ann')).toMatchObject({
    total: 1,
    you: { points: 0, progress: 0.5, finished: false },
  });
  expect(driver.move('ann', answer('believe')).view('ann')).toMatchObject({
    reveal: { answer: 'believe, accident' },
    you: { points: 75, finished: true },
  });
  expect(roomResults(driver.room, 'ann').map(typed)).toEqual([
    [['beleive', 'believe'], ['accident']],
  ]);
});

test('a long list is spelt in even rounds of at most 25 words', () => {
  const sizes = (rounds) =>
    dealRounds(planOf([{ ...SPELL, rounds }], { pace: 'own' }), seeds()).map(
      ({ deal }) => deal.words.length,
    );
  expect([25, 26, 52].map(sizes)).toEqual([[25], [13, 13], [18, 17, 17]]);
});

test('its hint is a move, which the host can forbid', () => {
  expect(roomOf([SPELL], { hints: false }).start().tryMove('ann', { type: 'hint' })).toBe(
    'no-hints',
  );
  const driver = roomOf([SPELL]).start().move('ann', { type: 'hint' }, answer('believe'));
  expect(driver.play('ann').score.points).toBe(50);
  roomOf([SPELL], { hints: false }).start().move('ann', answer('believe'));
});
