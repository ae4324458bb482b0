import { connectRoom } from '@parlour/games/room';
import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { testRoom } from '../../../test/room.ts';
import { changeDatabase } from '../../platform/database.ts';
import { readRoom } from '../../storage/room.ts';
import { readAllResults, readSave } from '../results/read.ts';
import { errands, finishLeaving, startErrands } from './errands.ts';
import { startVisit } from './visit.ts';
import { describeChange } from './wording.ts';

vi.mock('@parlour/games/room', () => ({ connectRoom: vi.fn() }));

beforeEach(async () => {
  localStorage.clear();
  await changeDatabase((transaction) => transaction.objectStore('summaries').clear());
});

const KIWI = { game: 'word', rounds: 1, options: { mode: 'classic' }, entries: [{ text: 'kiwi' }] };

function playing(token, settings) {
  const room = testRoom([KIWI], settings);
  connectRoom.mockImplementation((options) => room.connect(options.token));
  room.join(token, 'Bob');
  const visit = startVisit('player', 'BBBBB', token);
  room.happen('host', { type: 'start' });
  return { ...room, visit, view: () => visit.connection.getState().view };
}

test.each(['leaves', 'goes to another page'])(
  'a finished round is counted at the reveal, though its player %s first',
  async (how) => {
    const { visit, move, happen } = playing(how);
    for (const letter of 'kiw') move(how, { type: 'guess', letter });
    if (how === 'leaves') visit.leave();
    else visit.connection.close();
    await startErrands();
    await finishLeaving('BBBBB');
    happen('host', { type: 'end' });
    await expect.poll(readAllResults).toMatchObject([{ id: 'room-BBBBB-0-0-1', mode: 'classic' }]);
    expect(await readSave('room-BBBBB-0-0-1')).toMatchObject({ game: 'word' });
    await expect.poll(() => errands.read()).toEqual([]);
  },
);

const BY_POINTS = { game: 'word', mode: 'room-points', status: 'won', facts: { points: 100 } };

test.each(['deleted', 'no-room'])(
  'a finished round counts by its points if the room is gone (%s) before a page collects it',
  async (denial) => {
    const { visit, move, connect } = playing(denial);
    for (const letter of 'kiw') move(denial, { type: 'guess', letter });
    visit.connection.close();
    connectRoom.mockImplementation(() => {
      const connection = connect('a stranger');
      queueMicrotask(() => connection.setState({ status: 'closed', denial }));
      return connection;
    });
    await startErrands();
    await expect.poll(readAllResults).toMatchObject([BY_POINTS]);
    await expect.poll(() => errands.read()).toEqual([]);
  },
);

test('a word on one board counts by its points', async () => {
  const { happen, runOut } = playing('Flo', { pace: 'shared' });
  runOut();
  happen('Flo', { type: 'answer', round: 0, beat: 1, action: { type: 'guess', text: 'kiwi' } });
  happen('host', { type: 'end' });
  await expect.poll(readAllResults).toMatchObject([BY_POINTS]);
  await expect.poll(() => errands.read()).toEqual([]);
});

test('a room that the server does not find keeps its token', () => {
  const { visit } = playing('Cy');
  visit.connection.setState({ status: 'closed', denial: 'no-room' });
  expect(readRoom('player', 'BBBBB')).toMatchObject({ token: 'Cy', isGone: true });
});

test('a player at the podium has a game to return to', () => {
  playing('Di').happen('host', { type: 'end' });
  expect(readRoom('player', 'BBBBB').isUnderWay).toBe(true);
});

test('a player is told of a new name, and of time running out', () => {
  const { view, happen, runOut } = playing('Eve', { limitMs: 30_000 });
  const first = view();
  happen('host', { type: 'rename', player: 1, name: 'Eva' });
  const renamed = view();
  runOut();
  expect([
    describeChange(renamed, first, 0),
    describeChange(view(), renamed, renamed.deadline),
    describeChange(view(), renamed, renamed.deadline - 5000),
  ]).toEqual(['The host has changed your name to Eva.', 'Time is up!', undefined]);
});
