import { setTimeout as sleep } from 'node:timers/promises';
import { openRoom, reduceRoom, roomResults, roomView } from '@parlour/core/room';
import { expect } from 'vitest';
import { actorOf } from '../../src/client-identity.ts';
import { badLine } from './bad-line.ts';
import { anyOf, chanceOf, createBot } from './bot.js';
import { enter, planOf, randomToken, requestRoom } from './clients.ts';
import { spawnServer } from './servers.ts';

export const SEED = Number(process.env.PARLOUR_TEST_SEED ?? 1);

const PARTS = [
  { game: 'word', rounds: 1, options: { mode: 'relaxed' }, entries: [{ text: 'orientals' }] },
  { game: 'shut-the-box', rounds: 1 },
  { game: 'proverb', rounds: 1, entries: [{ text: 'Look before you leap.' }] },
  { game: 'simon', rounds: 1, options: { goal: 8 } },
];

/**
 * Plays four rounds over bad lines, killing a server in the middle of each of the first three. Then
 * every client must agree with the replayed log, which must hold each acknowledged move just once.
 */
export async function playThroughFaults({ args, processes, openStore }) {
  const chance = chanceOf(SEED);
  const servers = await Promise.all(Array.from({ length: processes }, () => spawnServer(args)));
  const counts = { kills: 0 };
  const hostToken = randomToken();
  const { code } = await requestRoom(servers[0].portal, hostToken, planOf(PARTS));

  const clients = await Promise.all(
    Array.from({ length: 7 }, async (_, n) => {
      const own = chanceOf(SEED * 1000 + n * 7919);
      const line = await badLine(() => anyOf(servers, own).port, own, counts);
      const options = {
        timeoutMs: 400,
        retryMs: 10,
        transports: [n === 1 ? 'polling' : 'websocket'],
      };
      const client = await enter(line.portal, code, n === 0 ? hostToken : undefined, options);
      line.faultRate = n === 1 ? 0.02 : 0.08;
      return { ...client, line, bot: createBot(own), acknowledged: [] };
    }),
  );
  const [host, ...players] = clients;
  const joined = await Promise.all(
    players.map(({ send }, n) => send({ type: 'join', name: `Player ${n}` })),
  );
  expect(joined).toEqual(players.map(() => null));
  expect(await host.send({ type: 'start' })).toBeNull();

  const restarts = [];
  async function killOne() {
    const n = Math.floor(chance() * processes);
    await servers[n].stop('SIGKILL');
    servers[n] = await spawnServer(args);
  }

  async function play(player) {
    for (;;) {
      let command;
      await player.until(({ view }) => view.phase === 'ended' || (command = player.bot(view)));
      if (!command) return;
      const answer = player.send(command);
      if (command.round === counts.kills && command.index === 1 && counts.kills < 3) {
        counts.kills++;
        restarts.push(Promise.all(restarts).then(killOne));
      }
      expect(await answer).toBeNull();
      player.acknowledged.push(command);
      await sleep(5);
    }
  }

  async function lead() {
    for (const round of PARTS.keys()) {
      await host.until(({ view }) => view.phase === 'reveal' && view.round === round);
      await Promise.all(restarts);
      expect(await host.send({ type: 'next', round })).toBeNull();
    }
  }

  await Promise.all([lead(), ...players.map(play)]);
  for (const { line } of clients) line.faultRate = 0;

  const store = await openStore();
  const [opening, ...events] = (await store.read(code, 0, 10_000)).map((text) => JSON.parse(text));
  await store.close();
  const room = events.reduce(reduceRoom, openRoom(opening));
  expect(room).toMatchObject({ phase: 'ended', version: events.length + 1 });
  expect(room.resultCount).toBe(PARTS.length * players.length);
  for (const { token, view, getState, acknowledged } of clients) {
    const actor = actorOf(token);
    await expect.poll(view).toEqual(roomView(room, actor));
    await expect.poll(() => getState().results).toEqual(roomResults(room, actor));
    expect(events.filter((event) => event.actor === actor && event.type === 'move')).toMatchObject(
      acknowledged,
    );
  }
  expect(counts.kills).toBe(3);
  expect(Object.keys(counts), 'every kind of fault came up').toHaveLength(5);
}
