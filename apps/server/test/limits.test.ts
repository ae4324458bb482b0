import { once } from 'node:events';
import { request } from 'node:http';
import { hostname } from 'node:os';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { networkOf } from '../src/client-identity.ts';
import { RateLimiter } from '../src/rate-limit.ts';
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
import { startServer } from './support/servers.ts';

const NEVER = { perSecond: 0 };
const open = (portal, plan = planOf()) => requestRoom(portal, randomToken(), plan);

test('a class of 100 behind one address mistypes, joins and plays at once; the next is told that it is full', async () => {
  const { portal } = await startServer();
  const { code, host } = await hostRoom(portal);
  const pupils = await Promise.all(
    Array.from({ length: 100 }, async (_, n) => {
      for (const wrong of ['BBBBB', 'oops'])
        expect((await bareSocket(portal, { code: wrong })).denial).toBe('no-room');
      return joinAs(`Pupil ${n}`, portal, code);
    }),
  );
  expect(await (await enter(portal, code)).send({ type: 'join', name: 'Late' })).toBe('full');
  await host.send({ type: 'start' });
  await Promise.all(pupils.map((pupil) => pupil.guess('kiw')));
  expect((await host.until(({ results }) => results.length === 100)).view.phase).toBe('reveal');
});

describe('a plan', () => {
  test.each([
    [[{ ...KIWI, rounds: 201 }], 'malformed', 'A room has from 1 to 200 rounds.'],
    [[{ ...KIWI, entries: [{ text: '123' }] }], 'malformed', 'has no letter to guess'],
    [[{ ...KIWI, rounds: 'many' }], 'malformed', 'plan.parts.0.rounds: Invalid type'],
    [[{ ...KIWI, entries: Array(300).fill({ text: 'x'.repeat(2000) }) }], 'too-large', ''],
  ])('past a limit is refused with its reason (%#)', async (parts, reason, message) => {
    const refused = await open((await startServer()).portal, planOf(parts));
    expect(refused.reason).toBe(reason);
    expect(refused.message ?? '').toContain(message);
  });

  test('of 200 rounds is taken', async () => {
    const { host } = await hostRoom(
      (await startServer()).portal,
      planOf([{ ...KIWI, rounds: 200 }]),
    );
    expect(host.view().total).toBe(200);
  });
});

test('the cap on rooms holds against a rush, and a deleted room frees its place', async () => {
  const { portal } = await startServer({ limits: { rooms: 3 } });
  const { host } = await hostRoom(portal);
  const reasons = (await Promise.all(Array.from({ length: 8 }, () => open(portal)))).map(
    ({ reason }) => reason,
  );
  expect(reasons.filter((reason) => reason === 'too-many-rooms').length).toBeGreaterThanOrEqual(6);
  await host.send({ type: 'delete' });
  expect(await open(portal)).toHaveProperty('code');
});

test('one address can open only so many rooms', async () => {
  const { portal } = await startServer({ limits: { openings: { burst: 1, ...NEVER } } });
  expect([await open(portal), await open(portal)]).toMatchObject([
    { code: expect.any(String) },
    { reason: 'too-many-tries' },
  ]);
});

describe('after too many wrong codes', () => {
  const limits = { wrongCodes: { burst: 2, ...NEVER } };
  const from = (address) => ({ extraHeaders: { 'X-Forwarded-For': address } });

  test('an address learns nothing more, whatever it claims to be, but those with a seat get back in', async () => {
    const { portal } = await startServer({ limits });
    const { code } = await hostRoom(portal);
    const { token } = await joinAs('Ann', portal, code);
    const denials = [];
    for (const [n, tried] of ['BBBBB', 'CCCCC', 'DDDDD', code].entries()) {
      denials.push((await bareSocket(portal, { code: tried }, from(`192.0.2.${n}`))).denial);
    }
    expect(denials).toEqual(['no-room', 'no-room', 'too-many-tries', 'too-many-tries']);
    expect((await bareSocket(portal, { code, token })).denial).toBeNull();
  });

  test('behind a trusted proxy, other addresses are not held up', async () => {
    const { portal } = await startServer({ limits, args: ['--trust-proxy'] });
    const { code } = await hostRoom(portal);
    for (const forged of [1, 2])
      await bareSocket(portal, { code: 'BBBBB' }, from(`198.51.100.${forged}, 192.0.2.1`));
    expect((await bareSocket(portal, { code }, from('192.0.2.1'))).denial).toBe('too-many-tries');
    expect((await bareSocket(portal, { code }, from('192.0.2.2'))).denial).toBeNull();
  });

  test('the allowance comes back with time', async () => {
    const allowances = new RateLimiter({ burst: 1, perSecond: 20 });
    expect([allowances.take('a'), allowances.isSpent('b')]).toEqual([true, false]);
    await expect.poll(() => allowances.take('a')).toBe(true);
  });
});

describe('a connection', () => {
  test('that floods is let go with the reason, and one that sends too much at once is cut off', async () => {
    const { portal } = await startServer();
    const { code, host } = await hostRoom(portal);
    const [flooder, heavy] = [
      await bareSocket(portal, { code }),
      await bareSocket(portal, { code }),
    ];
    for (let n = 0; n < 400; n++) flooder.socket.emit('anything');
    heavy.socket.emit(
      'request',
      { id: 'a', command: { type: 'join', name: 'x'.repeat(16_000) } },
      () => {},
    );
    expect([await flooder.closed, await heavy.closed]).toEqual(['too-fast', 'transport close']);
    expect(await host.send({ type: 'join', name: 'x'.repeat(16_000) })).toBe('too-large');
    expect(await host.send({ type: 'join', name: 'x'.repeat(25) })).toBe('name-too-long');
    expect(await host.send({ type: 'join', name: 'x'.repeat(24) })).toBeNull();
  });

  test('of the real client that is too fast waits, and loses nothing', async () => {
    const { portal } = await startServer({ limits: { messages: { burst: 3, ...NEVER } } });
    const { host } = await hostRoom(portal);
    const answers = await Promise.all(
      Array.from({ length: 9 }, (_, n) => host.send({ type: 'lock', on: n % 2 === 0 })),
    );
    expect(answers).toEqual(Array(9).fill(null));
    expect(host.view()).toMatchObject({ locked: true, version: 10 });
  });

  test("makes way for a person's newest tab, and onlookers cannot crowd out a seat", async () => {
    const { portal } = await startServer({ limits: { tabs: 2, visitors: 1 } });
    const { code, host } = await hostRoom(portal);
    const visitors = [await bareSocket(portal, { code }), await bareSocket(portal, { code })];
    expect(visitors.map(({ denial }) => denial)).toEqual([null, 'too-many-connections']);
    for (const _ of [1, 2])
      expect((await enter(portal, code, host.token)).view().isHost).toBe(true);
    expect((await host.until(({ status }) => status === 'closed')).denial).toBe(
      'too-many-connections',
    );
  });
});

test.each([
  ['states its length', { 'Content-Length': 20_000_000 }],
  ['states its length, and asks to close', { 'Content-Length': 20_000_000, Connection: 'close' }],
  ['comes in chunks', { 'Transfer-Encoding': 'chunked' }],
])('a request of 20 MB that %s is sent whole, and gets its 413', async (_, headers) => {
  const { portal } = await startServer();
  const sent = request(`${portal}api/rooms`, { method: 'POST', headers });
  const [[response]] = await Promise.all([
    once(sent, 'response'),
    once(sent.end(Buffer.alloc(20_000_000)), 'finish'),
  ]);
  expect([response.statusCode, JSON.parse(await text(response)).reason]).toEqual([
    413,
    'too-large',
  ]);
});

test('one address can add only so much to rooms', async () => {
  const { portal } = await startServer({ limits: { roomBytes: { burst: 150, ...NEVER } } });
  const { code, host } = await hostRoom(portal);
  const tab = await bareSocket(portal, { code, token: host.token });
  const lock = (on) => tab.ask({ type: 'lock', on });
  expect([await lock(true), await lock(false)]).toEqual([null, 'too-fast']);
});

test('the addresses of one IPv6 network share their allowances', () => {
  const addresses = [
    '2001:db8::1',
    '2001:db8:0:0:a:b:c:d',
    '2001:db8::1:a:b:c:d',
    '::ffff:192.0.2.1',
  ];
  expect(addresses.map(networkOf)).toEqual([
    '2001:db8:0:0',
    '2001:db8:0:0',
    '2001:db8:0:1',
    '::ffff:192.0.2.1',
  ]);
});

test("a name that is not the server's own is told which flag to set", async () => {
  const { portal } = await startServer({ args: ['--public-url', 'https://games.example.org'] });
  const ask = async (path, Host) => {
    const [response] = await once(request(portal + path, { headers: { Host } }).end(), 'response');
    return [response.statusCode, await text(response)];
  };
  const paths = ['', 'api/rooms', 'api/socket/?EIO=4&transport=polling'];
  const statusesAt = (host) => Promise.all(paths.map(async (path) => (await ask(path, host))[0]));
  for (const own of ['localhost:80', '192.0.2.7', '[::1]:80', hostname(), 'Games.example.org.'])
    expect(await statusesAt(own), own).toEqual([200, 200, 200]);
  for (const other of ['other.example:80', 'localhost.example', `${hostname()}.example`])
    expect(await statusesAt(other), other).toEqual([403, 403, 403]);
  expect((await ask('', 'other.example'))[1]).toContain('--public-url');
});

test("other sites' pages are refused", async () => {
  const { portal } = await startServer({ args: ['--public-url', 'https://games.example.org'] });
  const { code } = await hostRoom(portal);
  const statusOf = async (path, headers, method = 'GET') => {
    const [response] = await once(request(portal + path, { method, headers }).end(), 'response');
    return response.resume().statusCode;
  };
  const POLL = 'api/socket/?EIO=4&transport=polling';
  for (const Origin of [
    'https://other.example',
    'http://games.example.org',
    'http://127.0.0.1:1',
    'null',
  ]) {
    expect((await bareSocket(portal, { code }, { extraHeaders: { Origin } })).denial).toBe(
      'websocket error',
    );
    expect([
      await statusOf(POLL, { Origin }),
      await statusOf('api/rooms', { Origin }, 'POST'),
    ]).toEqual([403, 403]);
  }
  expect(await statusOf(POLL, { 'Sec-Fetch-Site': 'cross-site' })).toBe(403);
  expect(await statusOf(`${POLL}&j=0`, {})).toBe(403);
  for (const Origin of [new URL(portal).origin, 'https://games.example.org']) {
    expect((await bareSocket(portal, { code }, { extraHeaders: { Origin } })).denial).toBeNull();
  }
});
