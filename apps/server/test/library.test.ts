import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { defineGame, word } from '@parlour/core';
import { ROOM_PROTOCOL } from '@parlour/core/room';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connectRoom } from '../../../packages/games/src/room/index.ts';
import { createRoomServer } from '../src/index.ts';
import { enter, hostRoom, joinAs, planOf, randomToken, requestRoom } from './support/clients.ts';
import { scratchFolder } from './support/servers.ts';

const door = defineGame({
  id: 'door',
  rules: 1,
  deal: () => ({ prize: 'left' }),
  start: (deal) => ({ ...deal, status: 'playing' }),
  isOver: ({ status }) => status !== 'playing',
  refuse: () => null,
  apply({ prize }, { type }) {
    if (type === 'trap') throw new Error('A fault in the rules');
    return { prize, status: type === prize ? 'won' : 'lost' };
  },
  view: ({ status }) => ({ status }),
  parseDeal: (raw) => raw,
  parseAction: ({ type }) => ({ type }),
});
const DOORS = planOf([{ game: 'door', rounds: 2 }]);

async function mount(options) {
  const http = createServer((_request, response) => response.end('My own page'));
  const rooms = await createRoomServer({ games: [door], store: scratchFolder(), ...options });
  rooms.attach(http);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  let closing;
  const close = () => (closing ??= rooms.close().then(() => http.close().closeAllConnections()));
  onTestFinished(close);
  const origin = `http://127.0.0.1:${http.address().port}`;
  return { origin, url: `${origin}${options?.path ?? ''}/`, close };
}

async function startWithTwo(url) {
  const { code, host } = await hostRoom(url, DOORS);
  const players = [await joinAs('Ann', url, code), await joinAs('Bob', url, code)];
  await host.send({ type: 'start' });
  for (const player of players) await player.until(({ view }) => view.phase === 'playing');
  return { code, host, players };
}

test('two people play a game of one’s own, which outlives the server and can be played again', async () => {
  const store = scratchFolder();
  const first = await mount({ store, path: '/play' });
  const { code, host, players } = await startWithTwo(first.url);
  expect(JSON.stringify(players[0].view())).not.toContain('prize');
  await players[0].move({ type: 'left' });
  await players[1].move({ type: 'right' });
  await first.close();

  const back = await enter((await mount({ store })).url, code, host.token);
  const { results } = await back.until((state) => state.results.length === 2);
  expect(results.map(({ points, save }) => [points, save.game])).toEqual([
    [100, 'door'],
    [0, 'door'],
  ]);
  expect(await back.send({ type: 'end' })).toBeNull();
  expect(await back.send({ type: 'again' })).toBeNull();
});

test('a round store follows a player from round to round', async () => {
  const { url } = await mount();
  const { code, host } = await hostRoom(url, { ...DOORS, pace: 'own' });
  const ann = connectRoom({ url: url.slice(0, -1), code });
  onTestFinished(ann.close);
  const store = ann.roundStore({ game: door, readDraft() {}, actionOnRestore: () => null });
  const events = [];
  store.onEvent(({ type }) => events.push(type));
  await ann.send({ type: 'join', name: 'Ann' });
  expect(store.getState().round).toBeNull();
  await host.send({ type: 'start' });
  for (const [round, type, status] of [
    [0, 'left', 'won'],
    [1, 'right', 'lost'],
  ]) {
    await ann.until((view) => view.phase === 'playing' && view.round === round);
    expect(store.getState()).toMatchObject({ mayRestart: false, round: { live: false } });
    store.dispatch({ type });
    await expect.poll(store.getState).toMatchObject({ round: { view: { status } } });
    if (store.getState().mayRestart) store.next();
  }
  expect(events).toEqual(['dealt', 'moved', 'dealt', 'moved']);
  await expect(connectRoom({ url, code: 'BCDFG' }).until(() => true)).rejects.toThrow('no-room');
});

test('a game may bring its scoring, and one of Parlour’s keeps its own', async () => {
  const score = () => ({ share: 0.25, figure: 7, progress: 1 });
  const { url } = await mount({ games: [{ game: door, score }, word] });
  const [ann] = (await startWithTwo(url)).players;
  await ann.move({ type: 'left' });
  expect(ann.view().you.play.score).toMatchObject({ points: 25, figure: 7 });
  const refused = (game) => requestRoom(url, randomToken(), planOf([{ game, rounds: 1 }]));
  expect((await refused('word')).message).toBe('Rounds of "word" need entries.');
  expect((await refused('simon')).message).toBe('Rooms have no game "simon".');
});

test('rules that throw refuse that move alone, and the place is reported', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const [ann] = (await startWithTwo((await mount()).url)).players;
  expect(await ann.move({ type: 'trap' })).toBe('game-error');
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/rules threw.*library\.test/));
  expect(await ann.move({ type: 'left' })).toBeNull();
});

test('every other address is left to the server’s owner', async () => {
  const { origin, url } = await mount({ path: '/play' });
  for (const path of ['/', '/healthz', '/api/rooms', '/play/api/logs'])
    expect(await (await fetch(origin + path)).text()).toBe('My own page');
  expect(await (await fetch(`${url}api/rooms`)).json()).toMatchObject({ problem: null });
});

test('a name other than the public one is refused', async () => {
  const { url } = await mount({ publicUrl: 'https://games.example/' });
  const statusAs = async (host) =>
    (await once(get(`${url}api/rooms`, { headers: { host } }), 'response'))[0].resume().statusCode;
  expect([await statusAs('games.example'), await statusAs('other.example')]).toEqual([200, 403]);
});

test('a malformed request to open a room is told the field', async () => {
  const { url } = await mount();
  const good = { protocol: ROOM_PROTOCOL, token: randomToken(), plan: DOORS };
  for (const [body, message] of [
    [undefined, /^The body must be a JSON object/],
    [{ ...good, protocol: undefined }, /^protocol: /],
    [{ ...good, token: 'short' }, /^token: /],
    [{ ...good, plan: planOf([{ game: 'door', rounds: 'two' }]) }, /^plan\.parts\.0\.rounds: /],
  ]) {
    const response = await fetch(`${url}api/rooms`, { method: 'POST', body: JSON.stringify(body) });
    expect(await response.json()).toEqual({
      reason: 'malformed',
      message: expect.stringMatching(message),
    });
  }
});

test.each([
  [{ store: undefined }, '"store" must be'],
  [{ path: 'play' }, '"path" must'],
  [{ publicUrl: 'games' }, '"publicUrl" must'],
  [{ hostKey: '' }, '"hostKey" must'],
  [{ games: [door, undefined] }, 'games[1] is not a game'],
  [{ games: [door, door] }, 'Two games have the id "door"'],
])('bad options are named: %#', (options, message) =>
  expect(mount(options)).rejects.toThrow(message),
);
