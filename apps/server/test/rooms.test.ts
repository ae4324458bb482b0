import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fetchStatus } from '../../../packages/games/src/room/connection.ts';
import { dataFolder } from '../src/options.ts';
import { openLmdbStore } from '../src/store/lmdb.ts';
import {
  bareSocket,
  enter,
  hostRoom,
  joinAs,
  KIWI,
  planOf,
  randomToken,
  requestRoom,
} from './support/clients.ts';
import { scratchFolder, spawnServer, startServer } from './support/servers.ts';

const closed = ({ status }) => status === 'closed';
const phase = (name) => (state) => state.view.phase === name;

describe('a room', () => {
  test('is played to the end and again, under a base path, by WebSocket and by polling', async () => {
    const { portal } = await startServer({ base: '/games/' });
    const entries = [{ text: 'kiwi' }, { text: 'wiki' }];
    const { code, host } = await hostRoom(portal, planOf([{ ...KIWI, entries, inOrder: true }]));
    const ann = await joinAs('Ann', portal, code.toLowerCase());
    const bob = await joinAs('<img src=x>', portal, code, { transports: ['polling'] });
    await ann.until(({ view }) => view.players.length === 2);
    await host.send({ type: 'start' });
    await ann.guess('kiw');
    await host.until(({ view }) => view.finishedCount === 1);
    await bob.guess('zkiw');
    await host.until(phase('reveal'));
    await host.send({ type: 'next', round: 0 });
    expect((await bob.until(phase('ended'))).view.players).toMatchObject([
      { name: 'Ann', points: 100, place: 1 },
      { name: '<img src=x>', points: 88, place: 2 },
    ]);
    expect([host, bob].map(({ getState }) => getState().results.length)).toEqual([2, 1]);
    await host.send({ type: 'again' });
    await host.send({ type: 'reveal', round: 1 });
    expect(host.view().reveal.answer).toBe('wiki');
  });

  test("at the players' own pace fills the host's results as they finish", async () => {
    const { portal } = await startServer();
    const { code, host } = await hostRoom(
      portal,
      planOf([{ ...KIWI, rounds: 2 }], { pace: 'own' }),
    );
    await host.send({ type: 'start' });
    await (await joinAs('Ann', portal, code)).guess('zkiw');
    const { results } = await host.until((state) => state.results.length > 0);
    expect(results).toMatchObject([
      { player: 1, round: 0, figure: 1, save: { deal: { word: 'kiwi' } } },
    ]);
    const reloaded = await enter(portal, code, host.token);
    await expect.poll(() => reloaded.getState().results).toEqual(results);
  });

  test('keeps two tabs in step, and takes only one of their moves for the same turn', async () => {
    const { portal } = await startServer();
    const { code, host } = await hostRoom(portal);
    const ann = await joinAs('Ann', portal, code);
    await host.send({ type: 'start' });
    await ann.until(phase('playing'));
    const tab = await enter(portal, code, ann.token);
    const answers = await Promise.all(
      [ann, tab].map(({ move }, n) => move({ type: 'guess', letter: 'ki'[n] })),
    );
    expect(new Set(answers)).toEqual(new Set([null, 'out-of-date']));
    await ann.guess('w');
    await expect.poll(tab.view).toEqual(ann.view());
  });

  test('sends nobody the same view twice', async () => {
    const { portal } = await startServer();
    const { code, host } = await hostRoom(portal);
    const ann = await bareSocket(portal, { code });
    await ann.ask({ type: 'join', name: 'Ann' });
    const bob = await joinAs('Bob', portal, code);
    await host.send({ type: 'start' });
    for (const [index, letter] of ['k', 'i', 'w'].entries())
      await ann.ask({ type: 'move', round: 0, index, action: { type: 'guess', letter } });
    // The host's turn to be updated comes after that of those who wait.
    await host.until(({ view }) => view.finishedCount === 1);
    await bob.guess('kiw');
    await expect.poll(() => ann.view.phase).toBe('reveal');
    const versions = ann.frames.flatMap((frame) => /"version":(\d+)/.exec(frame)?.[1] ?? []);
    expect(versions).toEqual([...new Set(versions)]);
  });

  test('counts a resent command once, even after a restart', async () => {
    const first = await startServer();
    const { code, host } = await hostRoom(first.portal);
    const lock = { type: 'lock', on: true };
    const tab = await bareSocket(first.portal, { code, token: host.token });
    expect(await Promise.all([tab.ask(lock, 'once'), tab.ask(lock, 'once')])).toEqual([null, null]);
    await tab.ask({ type: 'lock', on: false });
    await first.close();
    const later = await bareSocket((await startServer({ data: first.data })).portal, {
      code,
      token: host.token,
    });
    expect(await later.ask(lock, 'once')).toBeNull();
    expect(later.view).toMatchObject({ locked: false, version: 3 });
  });

  test('ends a round at its deadline, though the server that began it has gone', async () => {
    const first = await startServer();
    const { code, host } = await hostRoom(first.portal, planOf([KIWI], { limitMs: 1000 }));
    await host.send({ type: 'join', name: 'Host' });
    await host.send({ type: 'start' });
    await first.close();
    await host.until(({ status }) => status === 'reconnecting');
    const again = await enter((await startServer({ data: first.data })).portal, code, host.token);
    expect((await again.until(phase('reveal'))).view.reveal.answer).toBe('kiwi');
  });

  test('is gone when its host deletes it, or when it has gone unused', async () => {
    const { portal } = await startServer();
    const { code, host } = await hostRoom(portal);
    const ann = await joinAs('Ann', portal, code);
    expect(await host.send({ type: 'delete' })).toBeNull();
    expect((await ann.until(closed)).denial).toBe('deleted');
    expect(await ann.send({ type: 'leave' })).toBe('deleted');
    expect((await bareSocket(portal, { code })).denial).toBe('deleted');

    const brief = await startServer({ limits: { lifetimeMs: 1500 } });
    expect((await (await hostRoom(brief.portal)).host.until(closed)).denial).toBe('no-room');
  });

  test('lasts as long as a class if its plan asks, and gives every result before it answers "end"', async () => {
    const { portal, data, close } = await startServer();
    const lasting = { ...planOf(), pace: 'own', lasting: true };
    const [ordinary, unused, played] = [
      await hostRoom(portal),
      await hostRoom(portal, lasting),
      await hostRoom(portal, lasting),
    ];
    const ann = await joinAs('Ann', portal, played.code);
    await played.host.send({ type: 'start', round: 0 });
    await ann.send({ type: 'move', round: 0, index: 0, action: { type: 'guess', letter: 'k' } });
    await played.host.send({ type: 'end' });
    expect(played.host.getState().results.map(({ save }) => save.actions.length)).toEqual([1]);

    await close();
    const store = openLmdbStore(data);
    const days = {};
    for await (const { name, expiresAt } of store.all())
      days[name] = Math.round((expiresAt - Date.now()) / 86_400_000);
    await store.close();
    expect(days).toMatchObject({ [ordinary.code]: 14, [unused.code]: 400, [played.code]: 400 });
  });

  test('turns away a page of another release, and keeps its seat', async () => {
    const { portal } = await startServer();
    const { code, host } = await hostRoom(portal);
    expect((await bareSocket(portal, { code, protocol: 0, token: { old: 'shape' } })).denial).toBe(
      'outdated',
    );
    expect((await enter(portal, code, host.token)).view().isHost).toBe(true);
  });
});

describe('a stored log', () => {
  const fixture = (name = 'room-log-1') =>
    JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

  async function serving(entries) {
    const data = scratchFolder();
    const store = openLmdbStore(data);
    await store.append('BCDFG', 0, entries, Date.now() + 60_000);
    await store.close();
    return (await startServer({ data })).portal;
  }

  test.each(['room-log-1', 'room-log-1-own-pace', 'room-log-2', 'room-log-2-one-board'])(
    'opens whole: %s',
    async (name) => {
      const { hostToken, entries, standings } = fixture(name);
      const host = await enter(
        await serving(entries.map((entry) => JSON.stringify(entry))),
        'BCDFG',
        hostToken,
      );
      expect(host.view()).toMatchObject({ version: entries.length, players: standings });
    },
  );

  test.each([
    ['is newer', (opening) => [{ ...opening, format: 3 }]],
    ['has no rounds to show', (opening) => [{ ...opening, rounds: null }]],
    ['has an entry that is no event', (opening) => [opening, null]],
    [
      'has an event that cannot have happened',
      (opening) => [opening, { type: 'leave', actor: 'x', at: 1 }],
    ],
  ])('that %s is refused with the reason', async (_, spoil) => {
    const portal = await serving(spoil(fixture().entries[0]).map((entry) => JSON.stringify(entry)));
    expect((await enter(portal, 'BCDFG')).getState().denial).toBe('unreadable');
  });
});

describe('the server', () => {
  test('says how other devices can reach it', async () => {
    const local = await startServer();
    expect(await fetchStatus(local.portal)).toMatchObject({
      protocol: 2,
      problem: null,
      detail: null,
      publicUrl: null,
      addresses: [],
      localOnly: true,
    });
    const { portal } = await startServer({
      args: ['--public-url', 'https://games.example.org/play'],
    });
    expect((await fetchStatus(portal)).publicUrl).toBe('https://games.example.org/play/');
    expect(await (await fetch(`${portal}healthz`)).json()).toEqual({ status: 'ok', rooms: 'ok' });
    await local.close();
    expect(await fetchStatus(local.portal)).toBe('unreachable');
    expect(await fetchStatus(`${portal}elsewhere/`)).toBe('static-site');
  });

  test('serves the portal, and says why, when rooms cannot be stored', async () => {
    const data = join(scratchFolder(), 'a-file');
    writeFileSync(data, '');
    const { portal, roomsNote } = await startServer({ data });
    expect(roomsNote).toMatch(
      /^Rooms cannot be stored in .*a-file \(EEXIST.*Choose another folder with --data\.$/,
    );
    expect([(await fetch(portal)).status, (await fetch(`${portal}healthz`)).status]).toEqual([
      200, 503,
    ]);
    expect(await fetchStatus(portal)).toMatchObject({
      problem: 'storage',
      detail: expect.stringContaining('EEXIST'),
    });
    const proxied = await fetch(`${portal}api/rooms`, {
      headers: { 'X-Forwarded-For': '192.0.2.1' },
    });
    expect(await proxied.json()).toMatchObject({ problem: 'storage', detail: null });
    expect((await requestRoom(portal, randomToken(), planOf())).reason).toBe('unavailable');
  });

  test("serves the portal when the store's file is damaged, and leaves the file alone", async () => {
    const data = scratchFolder();
    const junk = 'not a database '.repeat(2000);
    writeFileSync(join(data, 'rooms.mdb'), junk);
    const server = await spawnServer(['--data', data]);
    expect(server.printed()).toContain('Rooms cannot be stored');
    expect((await fetch(server.portal)).status).toBe(200);
    expect(readFileSync(join(data, 'rooms.mdb'), 'utf8')).toBe(junk);
  });

  test('touches no folder with --no-rooms', async () => {
    const data = join(scratchFolder(), 'unmade');
    const { portal } = await startServer({ data, args: ['--no-rooms'] });
    expect((await fetchStatus(portal)).problem).toBe('switched-off');
    expect([(await fetch(`${portal}healthz`)).status, existsSync(data)]).toEqual([200, false]);
  });

  test("keeps rooms in the user's data folder", () => {
    expect(dataFolder('linux', {}, '/h')).toBe(join('/h', '.local/share/parlour'));
    expect(dataFolder('linux', { XDG_DATA_HOME: '/x' }, '/h')).toBe(join('/x', 'parlour'));
    expect(dataFolder('darwin', {}, '/h')).toBe(join('/h', 'Library/Application Support/Parlour'));
    expect(dataFolder('win32', { LOCALAPPDATA: '/l' }, '/h')).toBe(join('/l', 'Parlour'));
  });

  test('shuts down cleanly with players connected, and prints or stores no token', async () => {
    const data = scratchFolder();
    const server = await spawnServer(['--data', data]);
    const { code, host } = await hostRoom(server.portal);
    const ann = await joinAs('Annabel', server.portal, code, { transports: ['polling'] });
    expect(await server.stop('SIGTERM')).toBe(0);
    await ann.until(({ status }) => status === 'reconnecting');
    expect(server.printed()).not.toMatch(new RegExp(`Annabel|${ann.token}|${host.token}`));
    const stored = readFileSync(join(data, 'rooms.mdb'), 'latin1');
    expect([
      stored.includes('Annabel'),
      stored.includes(ann.token),
      stored.includes(host.token),
    ]).toEqual([true, false, false]);
  });

  test('has its libraries in both packages that ship it', () => {
    const [own, ...shipping] = ['../', '../../web/', '../../../'].map(
      (folder) =>
        JSON.parse(readFileSync(new URL(`${folder}package.json`, import.meta.url), 'utf8'))
          .dependencies,
    );
    for (const dependencies of shipping) expect(dependencies).toMatchObject(own);
  });
});
