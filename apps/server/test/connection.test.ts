// The browser's client against a scripted server, for the moments that a real one seldom gives.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { expect, onTestFinished, test } from 'vitest';
import { enter } from './support/clients.ts';

const UPDATE = { view: { openedAt: 0, version: 1 }, now: 0 };
const greet = (socket) => socket.emit('update', UPDATE);

async function scriptedServer() {
  const http = createServer().listen(0, '127.0.0.1');
  const io = new Server(http, { path: '/api/socket' });
  onTestFinished(() => io.close());
  await once(http, 'listening');
  return { io, portal: `http://127.0.0.1:${http.address().port}/` };
}

test('it comes back after each passing refusal, and after a silent welcome', async () => {
  const { io, portal } = await scriptedServer();
  const welcomes = [
    (socket) => (socket.emit('closed', 'too-fast'), socket.disconnect(true)),
    (socket) => socket.disconnect(true),
    () => undefined,
  ];
  const refusals = [new Error('unavailable'), new Error('unavailable')];
  io.use((_socket, next) => next(refusals.shift()));
  io.on('connection', (socket) => (welcomes.shift() ?? greet)(socket));
  const client = await enter(portal, 'BCDFG', undefined, { timeoutMs: 200 });
  expect([client.getState().status, refusals, welcomes]).toEqual(['online', [], []]);
});

test('a command is sent again, under the same id, until it is answered for good', async () => {
  const { io, portal } = await scriptedServer();
  const answers = [() => undefined, (reply) => reply({ refusal: 'unavailable' })];
  const ids = new Set();
  io.on('connection', (socket) => {
    greet(socket);
    socket.on('request', ({ id }, reply) => {
      ids.add(id);
      if (answers.length > 0) answers.shift()(reply);
      else reply({ refusal: 'not-host' });
    });
  });
  const client = await enter(portal, 'BCDFG', undefined, { timeoutMs: 200 });
  expect(await client.send({ type: 'start' })).toBe('not-host');
  expect([answers.length, ids.size]).toEqual([0, 1]);
});

test('waking it ends the wait to reconnect, unless it is closed', async () => {
  const { io, portal } = await scriptedServer();
  io.on('connection', greet);
  const client = await enter(portal, 'BCDFG', undefined, { retryMs: 600_000 });
  for (const socket of io.of('/').sockets.values()) socket.conn.close();
  await client.until(({ status }) => status === 'reconnecting');
  client.wake();
  await client.until(({ status }) => status === 'online');
  client.close();
  client.wake();
  expect(await client.send({ type: 'start' })).toBe('closed');
});
