import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { testRoom } from '../../../test/room.ts';
import { WEEK } from '../../../test/spelling-week.ts';
import { clearStorage } from '../../../test/storage.ts';
import { readReports } from '../reports/report.ts';
import { connectHere } from '../rooms/seat.ts';
import { change, createClass, setWork } from './changes.ts';
import { closeLessons } from './close-lessons.ts';
import { fileReports } from './filing.ts';
import { assignments, classes, lessons, marks, ownId, pupils, seats } from './records.ts';

vi.mock('../rooms/seat.ts', () => ({ connectHere: vi.fn() }));

let isDeleted;

/** A lesson of some days ago, in which Ada spelt one word while her teacher's page was shut. */
async function lessonOf(daysAgo) {
  const id = await createClass('3B', [{ name: 'Ada', group: '' }]);
  await setWork(id, { list: WEEK, listId: 'a', due: '2999-01-01', group: '' });
  const [[{ id: assignment }], [ada]] = [await assignments.read(), await pupils.read()];
  await change(assignments, assignment, () => ({ reports: ['room-BCDFG'] }));
  await seats.save({ format: 1, id: `${assignment}/BCDFG/1`, pupil: ownId(ada.id) });
  const openedAt = Date.now() - daysAgo * 86_400_000;
  await lessons.save({ format: 1, id: 'l', assignment, code: 'BCDFG', token: 'host', openedAt });

  const room = testRoom([{ game: 'spell', rounds: 3, entries: WEEK.entries, inOrder: true }], {
    pace: 'own',
  });
  room.join('Ada');
  room.happen('host', { type: 'start', round: 0 });
  room.move('Ada', { type: 'answer', text: 'accident' });
  connectHere.mockImplementation((_code, token) => {
    const connection = room.connect(token);
    async function send(command) {
      if (command.type !== 'delete') return connection.send(command);
      isDeleted = true;
      return null;
    }
    return { ...connection, send };
  });
  return id;
}

beforeEach(async () => {
  isDeleted = false;
  await clearStorage();
});
afterEach(() => vi.restoreAllMocks());

test('a lesson is filed once after a summer holiday, and its room goes only when that is stored', async () => {
  const id = await lessonOf(70);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await closeLessons();
  expect([isDeleted, (await lessons.read()).length]).toEqual([false, 1]);

  put.mockRestore();
  await closeLessons();
  expect([isDeleted, await lessons.read()]).toEqual([true, []]);
  expect([...(await fileReports(id)), ...(await fileReports(id))]).toEqual([]);
  // The room's own log says that it was opened at 0.
  expect(await marks.read()).toMatchObject([{ right: ['accident'], startedAt: 0 }]);
});

test('a recent lesson’s room stays, until its class is deleted', async () => {
  const id = await lessonOf(13);
  await closeLessons();
  expect(isDeleted).toBe(false);
  await classes.remove(id);
  await closeLessons();
  expect([isDeleted, await lessons.read(), await readReports()]).toEqual([true, [], []]);
});
