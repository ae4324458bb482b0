import { describe, expect, test } from 'vitest';
import { openRedisStore } from '../src/store/redis.ts';
import { hostRoom, joinAs, KIWI, planOf } from './support/clients.ts';
import { playThroughFaults, SEED } from './support/faults.ts';
import { moveStore } from './support/moving.ts';
import { LOG_KINDS, writeThroughFaults } from './support/log-faults.ts';
import { freePort, scratchFolder, spawnServer, startRedis } from './support/servers.ts';
import { testStore } from './support/store-suite.ts';

const healthOf = async ({ portal }) => (await fetch(`${portal}healthz`)).status;

async function twoProcesses() {
  const redis = await startRedis();
  const [one, two] = await Promise.all([1, 2].map(() => spawnServer(['--redis', redis.url])));
  return { redis, one, two };
}

describe('the Redis store', () => {
  testStore(async () => {
    const { url } = await startRedis();
    return () => openRedisStore(url);
  });
});

describe('two processes', () => {
  test.each(['together', 'shared'])(
    `lose and double nothing through faults and kill -9, at the pace %s (seed ${SEED})`,
    { timeout: 120_000 },
    async (pace) => {
      const { url } = await startRedis();
      await playThroughFaults({
        pace,
        args: ['--redis', url],
        processes: 2,
        openStore: () => openRedisStore(url),
      });
    },
  );

  test.each(LOG_KINDS)('lose and double nothing of %s', { timeout: 120_000 }, async (kind) => {
    await writeThroughFaults({ kind, args: ['--redis', (await startRedis()).url], processes: 2 });
  });

  test('give up on a link that goes silent, and carry on once Redis answers', async () => {
    const { redis, one, two } = await twoProcesses();
    const { code, host } = await hostRoom(one.portal);
    redis.signal('SIGSTOP');
    const locking = host.send({ type: 'lock', on: true });
    expect([await healthOf(two), await healthOf(one)]).toEqual([503, 503]);
    redis.signal('SIGCONT');
    expect(await locking).toBeNull();
    await host.send({ type: 'lock', on: false });
    await joinAs('Ann', two.portal, code);
    await host.until(({ view }) => view.players.length === 1);
  });

  test('fire a deadline once, though both hold the room', async () => {
    const { redis, one, two } = await twoProcesses();
    const { code, host } = await hostRoom(one.portal, planOf([KIWI], { limitMs: 1000 }));
    const ann = await joinAs('Ann', two.portal, code);
    await host.send({ type: 'start' });
    await Promise.all([host, ann].map(({ until }) => until(({ view }) => view.phase === 'reveal')));
    const store = await openRedisStore(redis.url);
    const types = (await store.read(code, 1, 99)).map((text) => JSON.parse(text).type);
    await store.close();
    expect(types).toEqual(['join', 'start', 'timeout']);
  });

  test('tell the host who is away, and everyone that the room was deleted', async () => {
    const { one, two } = await twoProcesses();
    const { code, host } = await hostRoom(one.portal);
    const ann = await joinAs('Ann', two.portal, code);
    (await joinAs('Bob', two.portal, code)).close();
    expect((await host.until(({ away }) => away.length > 0)).away).toEqual([2]);
    expect(await host.send({ type: 'delete' })).toBeNull();
    expect((await ann.until(({ status }) => status === 'closed')).denial).toBe('deleted');
  });

  test('outlast Redis itself stopping, and then take the move that was waiting', async () => {
    const { redis, one, two } = await twoProcesses();
    const { code, host } = await hostRoom(one.portal);
    const ann = await joinAs('Ann', two.portal, code);
    await host.send({ type: 'start' });
    await ann.guess('ki');
    await redis.stop('SIGTERM');
    const lastMove = ann.guess('w');
    await ann.until(({ status }) => status === 'reconnecting');
    expect(await healthOf(two)).toBe(503);
    await startRedis(redis);
    await lastMove;
    expect((await host.until(({ view }) => view.phase === 'reveal')).view.players[0].points).toBe(
      100,
    );
    expect([await one.stop('SIGTERM'), await two.stop('SIGTERM')]).toEqual([0, 0]);
    expect(one.printed() + two.printed()).not.toMatch(new RegExp(`Ann|${ann.token}`));
  });
});

test('a backup moves everything from the embedded store to Redis, and back', async () => {
  const redis = ['--redis', (await startRedis()).url];
  await moveStore(['--data', scratchFolder()], redis, ['--data', scratchFolder()]);
});

test('a server that starts before Redis serves the portal, says why, and then has rooms', async () => {
  const port = await freePort();
  const server = await spawnServer(['--redis', `redis://127.0.0.1:${port}`]);
  expect(server.printed()).toContain(
    `Rooms cannot be stored in Redis at 127.0.0.1:${port} (connect ECONNREFUSED`,
  );
  expect([(await fetch(server.portal)).status, await healthOf(server)]).toEqual([200, 503]);
  await startRedis({ port });
  await expect.poll(() => healthOf(server)).toBe(200);
  expect((await hostRoom(server.portal)).host.view().phase).toBe('lobby');
});
