// One address must not be able to take the disk or the memory from the rest. The tests of a class of
// 100, and of 300 pupils at one address, show that a school is not held up.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { LOG_PROTOCOL } from '@parlour/core/log';
import { ROOM_PROTOCOL } from '@parlour/core/room';
import { describe, expect, onTestFinished, test } from 'vitest';
import { networkOf, shareOf } from '../src/client-identity.ts';
import { bareSocket, KIWI, planOf, randomToken } from './support/clients.ts';
import { add } from './support/log-suite.ts';
import { startServer } from './support/servers.ts';

const [GREEDY, OTHER, THIRD] = ['192.0.2.1', '192.0.2.2', '192.0.2.3'];
const start = (limits, data?) => startServer({ limits, data, args: ['--trust-proxy'] });
const filler = (bytes) => add(randomToken(), 'A'.repeat(bytes));
/** A room of about 110 kB. */
const PLAN = planOf([
  { ...KIWI, entries: Array(500).fill({ text: 'kiwi', clue: 'x'.repeat(180) }) },
]);

/** What one address can ask of a server. */
function visitor({ portal }, address) {
  const headers = { 'X-Forwarded-For': address };
  const ask = async (path, body, method = 'POST') =>
    (await fetch(`${portal}api/${path}`, { method, headers, body: JSON.stringify(body) })).json();
  return {
    headers,
    log: (token, fields?, method?) =>
      ask(`logs/devices/${token}`, { protocol: LOG_PROTOCOL, token, ...fields }, method),
    open: (plan = planOf(), token = randomToken()) =>
      ask('rooms', { protocol: ROOM_PROTOCOL, token, plan }),
    enter: (code, token = randomToken()) =>
      bareSocket(portal, { code, token }, { extraHeaders: headers }),
  };
}

describe('on disk', () => {
  test('an address has a tenth, over every restart, and gets back what it deletes', async () => {
    const limits = { storageBytes: 10_000_000 };
    const [large, small] = [randomToken(), randomToken()];
    const first = await start(limits);
    await visitor(first, GREEDY).log(large, { create: true, commands: [filler(900_000)] });
    await first.close();
    expect(readFileSync(join(first.data, 'rooms.mdb'), 'latin1')).not.toContain(GREEDY);

    const server = await start(limits, first.data);
    const [greedy, other] = [visitor(server, GREEDY), visitor(server, OTHER)];
    const more = { create: true, commands: [filler(200_000)] };
    expect((await greedy.log(small, more)).reason).toBe('share-full');
    expect((await other.log(small, more)).reason).toBe('share-full');
    expect((await other.log(randomToken(), more)).refusals).toEqual([null]);
    expect((await greedy.log(large)).entries).toHaveLength(1);
    await greedy.log(large, {}, 'DELETE');
    await expect.poll(() => greedy.log(small, more), { interval: 250 }).toHaveProperty('cursor');
  });

  test('its rooms count too, and then take no more moves', async () => {
    const server = await start({ storageBytes: 1_000_000 });
    const [greedy, token] = [visitor(server, GREEDY), randomToken()];
    const host = await greedy.enter((await greedy.open(PLAN, token)).code, token);
    expect(await host.ask({ type: 'lock', on: true })).toBe('unavailable');
    expect((await greedy.open()).reason).toBe('share-full');
    expect(await visitor(server, OTHER).open()).toHaveProperty('code');
  });

  test('it has a tenth of the logs, counting the marks of deleted ones, and of the rooms', async () => {
    const server = await start({ logs: 10, rooms: 10, openings: { burst: 1, perSecond: 1e9 } });
    const [greedy, other, token] = [visitor(server, GREEDY), visitor(server, OTHER), randomToken()];
    await greedy.log(token, { create: true });
    await greedy.log(token, {}, 'DELETE');
    await greedy.open();
    const reasonsOf = async ({ log, open }) => [
      (await log(randomToken(), { create: true })).reason,
      (await open()).reason,
    ];
    expect(await reasonsOf(greedy)).toEqual(['share-full', 'share-full']);
    expect(await reasonsOf(other)).toEqual([undefined, undefined]);
  });

  test('a share goes by the IPv4 address however it is written, or by the IPv6 /48', () => {
    const shares = [
      GREEDY,
      `::ffff:${GREEDY}`,
      '2001:db8:1::1',
      '2001:db8:1:ff00::1',
      '2001:db8:2::1',
    ];
    const [plain, mapped, home, sameHome, neighbour] = shares.map(networkOf).map(shareOf);
    expect([mapped, sameHome]).toEqual([plain, home]);
    expect(new Set([plain, home, neighbour]).size).toBe(3);
  });
});

describe('in memory', () => {
  test('an address has half, idle logs make way, and a game under way goes on', async () => {
    const server = await start({ loadedBytes: 250_000 });
    const [greedy, other, third] = [GREEDY, OTHER, THIRD].map((each) => visitor(server, each));
    const [idle, token] = [randomToken(), randomToken()];
    await third.log(idle, { create: true, commands: [filler(100_000)] });
    const [first, second] = [await greedy.open(PLAN, token), await greedy.open(PLAN)];
    const host = await greedy.enter(first.code, token);
    expect((await greedy.enter(second.code)).denial).toBe('unavailable');
    expect((await greedy.open(PLAN)).reason).toBe('share-full');

    expect((await other.enter((await other.open(PLAN)).code)).denial).toBeNull();
    expect((await third.open(PLAN)).reason).toBe('too-many-rooms');
    expect((await third.log(idle)).reason).toBe('unavailable');
    expect(await host.ask({ type: 'lock', on: true })).toBeNull();
  });

  test('its unfinished requests hold up only itself, and only while they last', async () => {
    const server = await start({ passingBytes: 200_000 });
    const [greedy, other] = [visitor(server, GREEDY), visitor(server, OTHER)];
    const [token, reasonOf] = [randomToken(), async ({ log }) => (await log(token)).reason];
    await other.log(token, { create: true, commands: [filler(30_000)] });
    const stalled = request(`${server.portal}api/rooms`, {
      method: 'POST',
      headers: greedy.headers,
    });
    onTestFinished(() => void stalled.destroy());
    await once(stalled, 'socket');
    stalled.on('error', () => {}).write(Buffer.alloc(90_000));
    // Its own request is small, so it is the answer that has no room.
    await expect.poll(() => reasonOf(greedy)).toBe('too-fast');
    expect(await reasonOf(other)).toBeUndefined();
    stalled.destroy();
    await expect.poll(() => reasonOf(greedy)).toBeUndefined();
  });

  test('it has only so many connections', async () => {
    const server = await start({ connections: 1 });
    const [greedy, other] = [visitor(server, GREEDY), visitor(server, OTHER)];
    const { code } = await greedy.open();
    const denialOf = async ({ enter }) => (await enter(code)).denial;
    const { socket } = await greedy.enter(code);
    expect([await denialOf(greedy), await denialOf(other)]).toEqual(['websocket error', null]);
    socket.disconnect();
    await expect.poll(() => denialOf(greedy)).toBeNull();
  });

  test('while it leaves its messages unread, it is given no more', async () => {
    const server = await start({ passingBytes: 4000 });
    const [greedy, other] = [visitor(server, GREEDY), visitor(server, OTHER)];
    const token = randomToken();
    const { code } = await greedy.open(planOf(), token);
    // By polling, a client that never asks for its messages reads none.
    const poll = async (query, body?) => {
      const url = `${server.portal}api/socket/?EIO=4&transport=polling${query}`;
      const init = { headers: greedy.headers, ...(body && { method: 'POST', body }) };
      return (await fetch(url, init)).text();
    };
    const line = `&sid=${JSON.parse((await poll('')).slice(1)).sid}`;
    await poll(
      line,
      `40${JSON.stringify({ protocol: ROOM_PROTOCOL, code, token, resultsFrom: 0 })}`,
    );
    await poll(line);
    await poll(line, Array(20).fill('421["request",{}]').join('\x1e'));
    expect((await greedy.enter(code)).denial).toBe('too-fast');
    expect((await other.enter(code)).denial).toBeNull();
  });
});
