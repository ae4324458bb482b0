import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { describe, expect, onTestFinished, test } from 'vitest';
import { deleteLog, exchange } from '../../web/src/features/logs/client.ts';
import { openLmdbStore } from '../src/store/lmdb.ts';
import { openRedisStore } from '../src/store/redis.ts';
import { bareSocket, hostRoom, joinAs } from './support/clients.ts';
import { add, idsOf, linkDevices } from './support/log-suite.ts';
import { scratchFolder, spawnServer, startServer } from './support/servers.ts';

const statuses = ({ portal }) =>
  Promise.all(['', 'healthz'].map(async (path) => (await fetch(portal + path)).status));

// A limit on the size of files stands in for the disk, since it needs no root. Windows has none.
if (process.platform !== 'win32')
  describe('a full disk', () => {
    test('refuses writes and fails the health check, but loses nothing', async () => {
      const data = scratchFolder();
      const server = await spawnServer(['--data', data], {}, 'ulimit -f 600');
      const { access } = await linkDevices(server.portal, [add('kept')]);
      const { code, host } = await hostRoom(server.portal);
      const tooMuch = { commands: [add('large', 'A'.repeat(900_000))] };
      expect((await exchange(access, tooMuch)).reason).toBe('unavailable');
      expect(await statuses(server)).toEqual([200, 503]);
      expect(idsOf(await exchange(access))).toEqual(['kept']);
      expect(await host.send({ type: 'lock', on: true })).toBeNull();
      expect(await statuses(server)).toEqual([200, 503]);
      expect(await server.stop('SIGTERM')).toBe(0);

      const { portal } = await startServer({ data });
      expect(idsOf(await exchange({ ...access, portal }, tooMuch))).toEqual(['kept', 'large']);
      expect((await bareSocket(portal, { code, token: host.token })).view.locked).toBe(true);
    });

    // Only Linux can change the limits of a running process.
    if (process.platform === 'linux')
      test('takes writes again once there is space, with no restart', async () => {
        const server = await spawnServer(['--data', scratchFolder()], {}, 'ulimit -S -f 600');
        const { access } = await linkDevices(server.portal, [add('kept')]);
        const tooMuch = { commands: [add('large', 'A'.repeat(900_000))] };
        expect((await exchange(access, tooMuch)).reason).toBe('unavailable');
        execFileSync('prlimit', [`--pid=${server.pid}`, '--fsize=unlimited:']);
        await expect.poll(() => statuses(server), { interval: 250 }).toEqual([200, 200]);
        expect(idsOf(await exchange(access, tooMuch))).toEqual(['kept', 'large']);
        expect(await deleteLog(access)).toBeNull();
        expect(await server.stop('SIGTERM')).toBe(0);
      });

    test('at the start leaves the games working', async () => {
      const server = await spawnServer(['--data', scratchFolder()], {}, 'ulimit -f 0');
      expect(server.printed()).toContain('Rooms cannot be stored');
      expect(await statuses(server)).toEqual([200, 503]);
    });
  });

test.each([
  ['cut off', (bytes) => bytes.subarray(0, 65_536)],
  ['cut off', (bytes) => bytes.subarray(0, 100_001)],
  ['damaged', (bytes) => bytes.fill(0xff, 131_072, 147_456)],
])('a file that is %s is left alone, and the games work (%#)', async (fault, spoil) => {
  const data = scratchFolder();
  const store = openLmdbStore(data);
  await store.append('BCDFG', 0, Array(900).fill('x'.repeat(500)), Date.now() + 60_000);
  await store.close();
  const file = join(data, 'rooms.mdb');
  const spoilt = spoil(readFileSync(file));
  writeFileSync(file, spoilt);
  const server = await spawnServer(['--data', data]);
  expect(server.printed()).toContain(fault);
  expect([await statuses(server), statSync(file).size]).toEqual([[200, 503], spoilt.length]);
});

test('a missing LMDB binary is named, with advice about installing', async () => {
  const hook = join(scratchFolder(), 'no-binaries.cjs');
  writeFileSync(hook, 'process.dlopen = () => { throw new Error("not found"); };');
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(hook)}` };
  const server = await spawnServer(['--data', scratchFolder()], env);
  expect(server.printed()).toMatch(/LMDB's binary .* Install Parlour again/);
  expect(await statuses(server)).toEqual([200, 503]);
});

test('a room that loses its last entry goes on from the one before, and nobody is told that it is gone', async () => {
  const { portal, data } = await startServer();
  const { code, host } = await hostRoom(portal);
  const tab = await bareSocket(portal, { code, token: host.token });
  await joinAs('Ann', portal, code);
  await tab.ask({ type: 'lock', on: true });
  const store = openLmdbStore(data);
  onTestFinished(store.close);
  await store.replace(code, 3, await store.read(code, 0, 2), Date.now() + 60_000);
  expect(await tab.closed).toBe('unavailable');
  const back = await bareSocket(portal, { code, token: host.token });
  expect(back.view).toMatchObject({ version: 2, locked: false, players: [{ name: 'Ann' }] });
  expect(await back.ask({ type: 'start' })).toBeNull();
});

test.each([
  ['is behind it', 0],
  ['has since got further', 4],
])('a client that was away across a rollback follows a log that %s', async (_, more) => {
  const { portal, data } = await startServer();
  const { code, host } = await hostRoom(portal);
  await host.send({ type: 'join', name: 'Ann' });
  await host.send({ type: 'start' });
  await host.send({ type: 'reveal', round: 0 });
  await host.until(({ results }) => results.length > 0);
  const store = openLmdbStore(data);
  onTestFinished(store.close);
  const kept = await store.read(code, 0, 3);
  const { actor } = JSON.parse(kept[0]);
  const at = Date.now() + 1;
  const guesses = ['z', 'k', 'i', 'w'].slice(0, more).map((letter, index) => {
    const action = { type: 'guess', letter };
    return JSON.stringify({ type: 'move', round: 0, index, action, actor, at, id: letter });
  });
  await store.replace(code, 4, [...kept, ...guesses], at + 60_000);
  await host.until(
    ({ rollbacks, results }) => rollbacks === 1 && results.length === Math.sign(more),
  );
  expect(host.getState()).toMatchObject({
    view: { version: 3 + more },
    results: more ? [{ status: 'won' }] : [],
  });
});

test('a room that the store has lost is not said to be deleted', async () => {
  const { portal, data } = await startServer();
  const { code, host } = await hostRoom(portal);
  const store = openLmdbStore(data);
  onTestFinished(store.close);
  await store.expire(code);
  expect((await host.until(({ status }) => status === 'closed')).denial).toBe('no-room');
});

test('rediss:// sends the name of its server', async () => {
  const names = [];
  const SNICallback = (name, answer) => (names.push(name), answer(new Error('No certificate.')));
  const tls = createServer({ SNICallback }).listen(0, 'localhost');
  onTestFinished(() => void tls.close());
  await once(tls, 'listening');
  const store = await openRedisStore(`rediss://localhost:${tls.address().port}`);
  onTestFinished(store.close);
  await expect.poll(() => names).toContain('localhost');
});
