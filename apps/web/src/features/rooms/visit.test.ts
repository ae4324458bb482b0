import { connectRoom } from '@parlour/games/room';
import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { testRoom } from '../../../test/room.ts';
import { readRoom } from '../../storage/room.ts';
import { keepResult } from '../results/keep-result.ts';
import { errands, finishLeaving, startErrands } from './errands.ts';
import { startVisit } from './visit.ts';
import { describeChange } from './wording.ts';

vi.mock('@parlour/games/room', () => ({ connectRoom: vi.fn() }));
vi.mock('../results/keep-result.ts', () => ({ keepResult: vi.fn() }));

beforeEach(() => {
  localStorage.clear();
  keepResult.mockClear();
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
    await expect
      .poll(() => keepResult.mock.calls.map(([, { id }]) => id))
      .toEqual(['room-BBBBB-0-0-1']);
    await expect.poll(() => errands.read()).toEqual([]);
  },
);

test('a room that the server does not find keeps its token', () => {
  const { visit } = playing('Cy');
  visit.connection.setState({ status: 'closed', denial: 'no-room' });
  expect(readRoom('player', 'BBBBB')).toMatchObject({ token: 'Cy', isGone: true });
});

test('a player at the podium has a game to return to', () => {
  playing('Di').happen('host', { type: 'end' });
  expect(readRoom('player', 'BBBBB').isUnderWay).toBe(true);
});

test('a player is told of a new name, of time running out, and of lost moves', () => {
  const { view, happen, runOut } = playing('Eve', { limitMs: 30_000 });
  const first = view();
  happen('host', { type: 'rename', player: 1, name: 'Eva' });
  const renamed = view();
  runOut();
  expect([
    describeChange(renamed, first, 0),
    describeChange(view(), renamed, renamed.deadline),
    describeChange(view(), renamed, renamed.deadline - 5000),
    describeChange(first, renamed, 0),
  ]).toEqual([
    'The host has changed your name to Eva.',
    'Time is up!',
    undefined,
    'The server lost the last few moves. Play goes on from here.',
  ]);
});
