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

/** The word comes first and last, so the last round has the shorter intro. */
const ON_ONE_BOARD = [{ ...PARTS[0], rounds: 2 }, PARTS[1], PARTS[2]];
const ROUNDS = 4;

/**
 * Plays four rounds over bad lines, killing a server in the middle of each of the first three. Then
 * every client must agree with the replayed log, which must hold each acknowledged move just once.
 * On one board the third kill comes during an intro, which a deadline in the log must then end.
 */
export async function playThroughFaults({ args, processes, openStore, pace }) {
  const isShared = pace === 'shared';
  const chance = chanceOf(SEED);
  const servers = await Promise.all(Array.from({ length: processes }, () => spawnServer(args)));
  const counts = { kills: 0 };
  const hostToken = randomToken();
  const plan = isShared
    ? planOf(ON_ONE_BOARD, { pace, auto: false, limitMs: 600_000 })
    : planOf(PARTS);
  const { code } = await requestRoom(servers[0].portal, hostToken, plan);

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

  function kill() {
    counts.kills++;
    restarts.push(Promise.all(restarts).then(killOne));
  }

  async function play(player) {
    for (;;) {
      let command;
      await player.until(({ view }) => view.phase === 'ended' || (command = player.bot(view)));
      if (!command) return;
      const { round, index, beat } = command;
      if (isShared) expect(await player.send({ type: 'typing', round, beat })).toBeNull();
      const answer = player.send(command);
      if (round === counts.kills && (index ?? beat) === 1 && round < (isShared ? 2 : 3)) kill();
      expect(await answer).toBeNull();
      player.acknowledged.push(command);
      await sleep(5);
    }
  }

  /** Skips the waits between beats, but for the last round's intro. */
  async function leadBeats(round) {
    if (round === ROUNDS - 1) kill();
    const isSkipped = ({ step }) => step === 'outcome' || (step === 'intro' && round < ROUNDS - 1);
    for (;;) {
      const { view } = await host.until(
        ({ view: { phase, shared } }) => phase === 'reveal' || isSkipped(shared.beat),
      );
      if (view.phase === 'reveal') return;
      const { number, step } = view.shared.beat;
      // An intro may run out by itself first.
      expect([null, step === 'intro' ? 'out-of-date' : null]).toContain(
        await host.send({ type: 'skip', round, beat: number, step }),
      );
    }
  }

  async function lead() {
    for (let round = 0; round < ROUNDS; round++) {
      if (isShared) await leadBeats(round);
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
  expect(room.resultCount).toBe(ROUNDS * players.length);
  expect(events.some(({ type }) => type === 'timeout')).toBe(isShared);
  for (const { token, view, getState, acknowledged } of clients) {
    const actor = actorOf(token);
    await expect.poll(view).toEqual(roomView(room, actor));
    await expect.poll(() => getState().results).toEqual(roomResults(room, actor));
    expect(events.filter((event) => event.actor === actor && 'action' in event)).toMatchObject(
      acknowledged,
    );
  }
  expect(counts.kills).toBe(3);
  expect(Object.keys(counts), 'every kind of fault came up').toHaveLength(5);
}
