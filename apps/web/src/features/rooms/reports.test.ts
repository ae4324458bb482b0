import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { testRoom } from '../../../test/room.ts';
import { deletePupil, findReport } from '../reports/report.ts';
import { tallyOf } from '../reports/tally.ts';
import { keepReports, reportsOf, watchReportChanges } from './reports.ts';

afterEach(() => vi.useRealTimers());

const spelling = (count) => {
  const entries = Array.from({ length: count }, (_, n) => ({ text: `w${'o'.repeat(n + 1)}` }));
  return [{ game: 'spell', rounds: count, entries, inOrder: true }];
};
const answer = (text) => ({ type: 'answer', text });

function scoresOf(report) {
  const { rows, total } = tallyOf(report, 'en');
  return rows.map(({ pupil, score }) => `${pupil.name} ${score} of ${total}`);
}

function classOf(words, pace, names = ['Ann', 'Bob']) {
  const room = testRoom(spelling(words), { pace });
  room.join(...names);
  room.happen('host', { type: 'start' });
  return { ...room, host: room.connect('host') };
}

test('together, work stays through leaving, joining again and playing again', () => {
  const { host, move, happen } = classOf(2, 'together');
  const scores = () => reportsOf('BBBBB', host).map(scoresOf);
  move('Ann', answer('wo'));
  move('Bob', answer('wa'));
  happen('Ann', { type: 'leave' });
  expect(scores()).toEqual([['Ann 1 of 1', 'Bob 0 of 1']]);
  happen('host', { type: 'next', round: 0 });
  happen('another phone', { type: 'join', name: 'Ann' });
  move('another phone', answer('woo'));
  happen('host', { type: 'end' });
  happen('host', { type: 'again' });
  move('Bob', answer('wo'));
  happen('host', { type: 'end' });
  expect(scores()).toEqual([
    ['Ann 2 of 2', 'Bob 0 of 2'],
    ['Ann 0 of 1', 'Bob 1 of 1'],
  ]);
  expect(reportsOf('BBBBB', host).map(({ id }) => id)).toEqual([
    'room-BBBBB-0-spell',
    'room-BBBBB-0-spell-2',
  ]);
});

test('at their own pace, a score is out of the whole list', () => {
  const { host, move } = classOf(30, 'own');
  move('Ann', answer('wo'));
  expect(scoresOf(reportsOf('BBBBB', host)[0])).toEqual(['Ann 1 of 30', 'Bob 0 of 30']);
});

test('a kept report follows a new name, but neither a deleted pupil nor a store that is behind', async () => {
  const kept = () => findReport('room-CCCCC-0-spell');
  async function keep({ host }, expected) {
    keepReports('CCCCC', host)();
    await expect.poll(async () => scoresOf(await kept())).toEqual(expected);
  }
  const room = classOf(3, 'own');
  for (const name of ['Ann', 'Bob']) room.move(name, answer('wo'));
  await keep(room, ['Ann 1 of 3', 'Bob 1 of 3']);
  await deletePupil('room-CCCCC-0-spell', (await kept()).pupils[1]);
  for (const name of ['Ann', 'Bob']) room.move(name, answer('woo'));
  room.happen('host', { type: 'rename', player: 1, name: 'Anna' });
  await keep(room, ['Anna 2 of 3']);

  const behind = classOf(3, 'own', ['Anna', 'Bob', 'Cy']);
  behind.move('Cy', answer('wo'));
  await keep(behind, ['Anna 2 of 3', 'Cy 1 of 3']);
});

test('the report of a large class is worked on seldom, and its last change is never missed', () => {
  vi.useFakeTimers();
  const names = Array.from({ length: 100 }, (_, n) => `Pupil ${n}`);
  const { host, move } = classOf(30, 'own', names);
  const onChange = vi.fn();
  watchReportChanges(host, 1000, onChange);
  for (const name of names.slice(0, 10)) {
    move(name, answer('wo'));
    vi.advanceTimersByTime(500);
  }
  expect(onChange).toHaveBeenCalledTimes(2);
  vi.runAllTimers();
  expect(onChange).toHaveBeenCalledTimes(3);
});
