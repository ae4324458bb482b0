import { cpSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { deleteLog, exchange, fetchServerStatus } from '../../web/src/features/logs/client.ts';
import { openLmdbStore } from '../src/store/lmdb.ts';
import { randomToken } from './support/clients.ts';
import { add, idsOf, linkDevices, rewrite } from './support/log-suite.ts';
import { scratchFolder, startServer } from './support/servers.ts';

const NEVER = { perSecond: 0 };
const LARGE = 'A'.repeat(900_000);
const reasonOf = async (answer) => (await answer).reason;

/** Opens a stopped server's store, and gives it to `work` with a log's entries. */
async function withStored({ data, close }, { kind, id }, work) {
  await close();
  const store = openLmdbStore(data);
  const result = await work(await store.read(`${kind}/${id}`, 0, 99), store, `${kind}/${id}`);
  await store.close();
  return result;
}

describe('a log', () => {
  test('gives each device what is new to it, and counts a resend once', async () => {
    const { portal } = await startServer({ base: '/games/' });
    const { access, cursor } = await linkDevices(portal, [add('a')]);
    const commands = [add('a'), add('b', 'Yg=='), add('b'), add('c', '<b>')];
    const page = await exchange(access, { create: true, commands, cursor });
    expect(page).toMatchObject({
      refusals: [null, null, null, 'malformed'],
      entries: [{ id: 'b', data: 'Yg==' }],
      more: false,
      restarted: false,
    });
    expect((await exchange(access, { cursor: page.cursor })).entries).toEqual([]);
    expect(idsOf(await exchange(access))).toEqual(['a', 'b']);
  });

  test('is read in pages', async () => {
    const { access } = await linkDevices((await startServer()).portal, [add('a', LARGE)]);
    await exchange(access, { commands: [add('b', LARGE), add('c')] });
    const first = await exchange(access);
    const second = await exchange(access, { cursor: first.cursor });
    expect([first, second].map((page) => [idsOf(page), page.more])).toEqual([
      [['a', 'b'], true],
      [['c'], false],
    ]);
  });

  test('lets in its own token alone, and is made only when asked for', async () => {
    const { access } = await linkDevices((await startServer()).portal);
    const stranger = { ...access, token: randomToken() };
    const reasons = [
      exchange(stranger),
      deleteLog(stranger),
      exchange(stranger, { create: true }),
      exchange({ ...access, id: randomToken() }, { commands: [add('a')] }),
      exchange({ ...access, kind: 'constructor' }),
      exchange({ ...access, token: 'short' }),
    ];
    expect(await Promise.all(reasons.map(reasonOf))).toEqual([
      'not-allowed',
      'not-allowed',
      'taken',
      'no-log',
      'no-log',
      'malformed',
    ]);
  });

  test('keeps through a rewrite what another device added meanwhile, and has all read again', async () => {
    const server = await startServer();
    const { access, cursor } = await linkDevices(server.portal, [add('a', 'Zmlyc3Q'), add('b')]);
    await exchange(access, { commands: [add('meanwhile')] });
    const commands = [add('snapshot'), rewrite('r', 'b')];
    await exchange(access, { commands });
    const page = await exchange(access, { commands, cursor });
    expect([idsOf(page), page.restarted, page.refusals]).toEqual([
      ['meanwhile', 'snapshot'],
      true,
      [null, 'out-of-date'],
    ]);
    expect(await withStored(server, access, String)).not.toContain('Zmlyc3Q');
  });

  test('that is deleted keeps no entry, and cannot be made again', async () => {
    const server = await startServer();
    const { access } = await linkDevices(server.portal, [add('a')]);
    expect([await deleteLog(access), await deleteLog(access)]).toEqual([null, null]);
    expect(await reasonOf(exchange(access, { create: true }))).toBe('deleted');
    expect(await withStored(server, access, (stored) => stored)).toEqual(['{"deleted":true}']);
  });

  test('tells a device when a restored copy lacks its write, though others have filled the place', async () => {
    const first = await startServer();
    const { access, cursor: before } = await linkDevices(first.portal, [add('a')]);
    await first.close();
    const copy = scratchFolder();
    cpSync(first.data, copy, { recursive: true });
    const second = { ...access, portal: (await startServer({ data: first.data })).portal };
    const { cursor } = await exchange(second, { commands: [add('lost')] });

    const restored = { ...access, portal: (await startServer({ data: copy })).portal };
    expect((await exchange(restored, { cursor })).restarted).toBe(true);
    await exchange(restored, { commands: [add('other')] });
    const page = await exchange(restored, { cursor });
    expect([page.restarted, idsOf(page)]).toEqual([true, ['a', 'other']]);
    expect((await exchange(restored, { cursor: before })).restarted).toBe(false);
  });

  test('passes over a damaged entry, and says so', async () => {
    const server = await startServer();
    const { access } = await linkDevices(server.portal, [add('a'), add('b'), add('c')]);
    await withStored(server, access, (stored, store, name) =>
      store.replace(name, 4, stored.with(2, '{"actor":'), Date.now() + 60_000),
    );
    const { portal } = await startServer({ data: server.data });
    const page = await exchange({ ...access, portal }, { commands: [add('d')] });
    expect([idsOf(page), page.damaged]).toEqual([['a', 'c', 'd'], 1]);
  });

  test('lasts 400 days from its last use, which may be a read', async () => {
    const server = await startServer();
    expect(await fetchServerStatus(server.portal)).toMatchObject({ keepDays: 400, problem: null });
    const [read, unused] = [await linkDevices(server.portal), await linkDevices(server.portal)];
    await server.close();
    const { portal } = await startServer({ data: server.data, limits: { keepMs: 200 } });
    await exchange({ ...read.access, portal });
    await sleep(250);
    expect(await reasonOf(exchange({ ...read.access, portal }))).toBe('no-log');
    expect(await exchange({ ...unused.access, portal })).toHaveProperty('cursor');
  });
});

describe('limits', () => {
  test('a full log refuses a whole request, and still takes a rewrite', async () => {
    const { access } = await linkDevices((await startServer()).portal);
    for (let n = 0; n < 17; n++)
      await exchange(access, { commands: [add(`a${n}`, LARGE)], cursor: 'none' });
    const commands = [add('small'), add('snapshot', LARGE)];
    expect(await reasonOf(exchange(access, { commands }))).toBe('log-full');
    const page = await exchange(access, { commands: [commands[1], rewrite('r', 'a16')] });
    expect(idsOf(page)).toEqual(['snapshot']);
  });

  test.each([
    ['too-fast', { logBytes: { burst: 1_000_000, ...NEVER } }],
    ['server-full', { storageBytes: 1_500_000, share: 1 }],
  ])(
    'a write too many is refused as %s, and reading and deleting still work',
    async (reason, limits) => {
      const { access } = await linkDevices((await startServer({ limits })).portal, [
        add('a', LARGE),
      ]);
      expect(await reasonOf(exchange(access, { commands: [add('b', LARGE)] }))).toBe(reason);
      expect(idsOf(await exchange(access))).toEqual(['a']);
      expect(await deleteLog(access)).toBeNull();
    },
  );

  test.each([
    ['too-many-tries', { creations: { burst: 1, ...NEVER } }],
    ['too-fast', { requests: { burst: 1, ...NEVER } }],
    ['server-full', { logs: 1 }],
  ])('a log too many is refused as %s', async (reason, limits) => {
    const { access } = await linkDevices((await startServer({ limits })).portal);
    expect(await reasonOf(exchange({ ...access, id: randomToken() }, { create: true }))).toBe(
      reason,
    );
  });

  test('wrong secrets slow one claim, and nobody else', async () => {
    const limits = { wrongSecrets: { burst: 1, perSecond: 1 / 30 } };
    const { access } = await linkDevices((await startServer({ limits })).portal);
    const wrong = { ...access, token: randomToken(), claim: '7' };
    expect(await reasonOf(exchange(wrong))).toBe('not-allowed');
    expect(await exchange({ ...access, claim: '7' })).toMatchObject({
      reason: 'too-many-tries',
      retryAfterMs: expect.any(Number),
    });
    expect(await exchange({ ...access, claim: '8' })).toHaveProperty('cursor');
  });

  test('300 pupils and 10 teachers behind one address trip none', async () => {
    const { portal } = await startServer();
    const logs = await Promise.all(Array.from({ length: 10 }, () => linkDevices(portal)));
    const pages = await Promise.all(
      Array.from({ length: 300 }, async (_, n) => {
        const access = { ...logs[n % 10].access, claim: String(n) };
        await exchange({ ...access, token: randomToken() });
        return exchange(access, { commands: [add(`p${n}`)] });
      }),
    );
    expect(pages.map(({ refusals }) => refusals)).toEqual(Array(300).fill([null]));
  });

  test('a site with no server, and a server that keeps nothing, each say so', async () => {
    const { portal } = await startServer({ args: ['--no-rooms'] });
    const access = { portal, kind: 'devices', id: randomToken(), token: randomToken() };
    expect(await reasonOf(exchange(access))).toBe('switched-off');
    expect(await reasonOf(exchange({ ...access, portal: `${portal}a/` }))).toBe('static-site');
    expect(await fetchServerStatus(`${portal}a/`)).toBe('static-site');
  });
});
