import { dealRounds, openRoom, roomView } from '@parlour/core/room';
import { HostContext } from '@parlour/games/kit';
import { connectRoom } from '@parlour/games/room';
import { act, cleanup, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { portalHost } from '../../shell/host.ts';
import { page } from './page.tsx';

vi.mock('@parlour/games/room', () => ({
  connectRoom: vi.fn(),
  fetchStatus: () => new Promise(() => undefined),
}));

const parts = [{ game: 'shut-the-box', rounds: 1 }];
const plan = { pace: 'together', title: null, limitMs: null, hints: true, parts };
const room = openRoom({ actor: 'host', at: 0, plan, rounds: dealRounds(plan, () => 'seed') });
const SEATLESS = { status: 'online', view: roomView(room, 'refused') };

/** Opens the page with the token of a join that was refused. Gives its connection. */
async function openPage(known) {
  const line = createStore(() => ({
    status: 'connecting',
    denial: null,
    view: null,
    away: [],
    results: [],
    clockOffset: 0,
    ...known,
  }));
  connectRoom.mockReturnValue({ ...line, close: () => line.setState({ status: 'closed' }) });
  await act(async () =>
    render(
      <HostContext.Provider value={portalHost}>
        <page.Content />
      </HostContext.Provider>,
    ),
  );
  return line;
}

beforeEach(() => history.replaceState({ code: 'BCDFG', token: 'refused' }, '', '?code=BCDFG'));
afterEach(cleanup);

test('a token with no seat leads back to the form when the first view arrives', async () => {
  const line = await openPage();
  expect(screen.queryByLabelText('Room code')).toBeNull();
  act(() => line.setState(SEATLESS));
  expect(screen.getByLabelText('Room code').value).toBe('BCDFG');
  expect(line.getState().status).toBe('closed');
});

test('it does so too if that view arrived before the page subscribed', async () => {
  const line = await openPage(SEATLESS);
  expect(screen.getByLabelText('Room code').value).toBe('BCDFG');
  expect(line.getState().status).toBe('closed');
});
