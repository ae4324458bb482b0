import { expect, test } from 'vitest';
import { actorOf } from '../src/client-identity.ts';
import { openLmdbStore } from '../src/store/lmdb.ts';
import { chanceOf, createBot } from './support/bot.js';
import {
  bareSocket,
  hostRoom,
  joinAs,
  planOf,
  randomToken,
  requestRoom,
} from './support/clients.ts';
import { startServer } from './support/servers.ts';

const PARTS = [
  {
    game: 'word',
    rounds: 2,
    options: { mode: 'classic' },
    entries: [{ text: 'buggy' }, { text: 'pygmy' }],
  },
  {
    game: 'proverb',
    rounds: 1,
    entries: [{ text: 'Haste makes waste.', meaning: 'Hurrying spoils work.' }],
  },
  { game: 'shut-the-box', rounds: 2 },
  {
    game: 'spell',
    rounds: 1,
    options: { prompt: 'clue', tries: 1 },
    entries: [{ text: 'rhythm', clue: 'A beat' }],
  },
  { game: 'simon', rounds: 1, options: { goal: 8 } },
];

const secretsOf = ({ deal, meaning }) =>
  [deal.word, deal.words?.[0].text, deal.proverb, deal.seed, meaning].filter(Boolean);

/** Text with only its letters and digits, and no cell's field names, so that a spelt-out answer shows. */
const squash = (text) =>
  text
    .replaceAll(/"(kind|shown|char|empty)"/g, '')
    .replaceAll(/[\W_]/g, '')
    .toLowerCase();

async function recordedRoom(pace) {
  const { portal, data } = await startServer();
  const tokens = Array.from({ length: 4 }, randomToken);
  const { code } = await requestRoom(
    portal,
    tokens[0],
    planOf(PARTS, { pace, auto: false, limitMs: 600_000 }),
  );
  const [host, early, late, stranger] = await Promise.all(
    tokens.map((token, n) =>
      bareSocket(portal, { code, token }, { transports: [n === 1 ? 'polling' : 'websocket'] }),
    ),
  );
  const store = openLmdbStore(data);
  const { rounds } = JSON.parse((await store.read(code, 0, 1))[0]);
  await early.ask({ type: 'join', name: 'Early' });
  await late.ask({ type: 'join', name: 'Late' });
  await host.ask({ type: 'start' });

  const bot = createBot(chanceOf(1));
  /** An answer comes after all that was sent before it, and holds the latest view. */
  const flush = (client) => client.ask({ type: 'nothing' });
  return {
    bot,
    clients: { host, early, late, stranger },
    rounds,
    tokens,
    finish: async (player) => {
      await flush(player);
      for (let command; (command = bot(player.view));) expect(await player.ask(command)).toBeNull();
    },
    /** Those of the secrets that have been in any frame to a client. */
    seenBy: async (client, secrets) => {
      await flush(client);
      const heard = squash(client.frames.join());
      return secrets.filter((secret) => heard.includes(squash(secret)));
    },
  };
}

test('together, no frame to anyone holds a seed or an answer before its reveal', async () => {
  const { clients, rounds, tokens, finish, seenBy } = await recordedRoom('together');
  const { host, early, late, stranger } = clients;
  for (const round of rounds.keys()) {
    await finish(early);
    await expect.poll(() => host.view.finishedCount).toBe(1);
    for (const client of Object.values(clients)) {
      expect(await seenBy(client, rounds.slice(round).flatMap(secretsOf))).toEqual([]);
    }
    await finish(late);
    // The same search finds them once they are revealed.
    const revealed = secretsOf(rounds[round]);
    for (const client of [host, early, late])
      expect(await seenBy(client, revealed)).toEqual(revealed);
    await host.ask({ type: 'next', round });
  }
  expect(await seenBy(stranger, [...rounds.flatMap(secretsOf), 'Early'])).toEqual([]);
  for (const client of Object.values(clients))
    expect(await seenBy(client, [...tokens, ...tokens.map(actorOf)])).toEqual([]);
});

test("at their own pace, a round's secrets reach only the host and those who have finished it", async () => {
  const { clients, rounds, finish, seenBy } = await recordedRoom('own');
  const { host, early, late, stranger } = clients;
  for (const round of rounds.keys()) {
    for (const client of [host, early])
      expect(await seenBy(client, rounds.slice(round).flatMap(secretsOf))).toEqual([]);
    await finish(early);
    await early.ask({ type: 'continue', round });
  }
  for (const client of [late, stranger])
    expect(await seenBy(client, [...rounds.flatMap(secretsOf), 'Early'])).toEqual([]);
});

test('on one board, no frame holds an answer before its time, or a sealed one of another player', async () => {
  const { clients, rounds, bot, seenBy } = await recordedRoom('shared');
  const { host, early, late, stranger } = clients;
  const seeds = rounds.map(({ seed }) => seed);
  for (const [round, { game, deal }] of rounds.entries()) {
    const hidden = rounds.slice(round).flatMap(secretsOf);
    // A step that has just run out by itself is refused, and leaves the same place.
    while (host.view.shared.beat.step !== 'answer')
      await host.ask({ type: 'skip', round, beat: 1, step: host.view.shared.beat.step });
    for (const client of [early, late]) expect(await seenBy(client, hidden)).toEqual([]);

    const [right] = deal.seed ? [] : secretsOf({ deal });
    const heard = [host, late].map(({ frames }) => frames.length);
    const action = right ? { type: 'guess', text: right } : bot(early.view).action;
    expect(await early.ask({ type: 'answer', round, beat: 1, action })).toBeNull();
    for (const [n, client] of [host, late].entries()) {
      expect(await seenBy(client, hidden)).toEqual([]);
      expect(client.view.shared.beat).toMatchObject({
        locked: 1,
        rows: [{ status: 'locked', mark: null }, {}],
      });
      expect(client.frames.slice(heard[n]).join()).not.toContain(JSON.stringify(action));
    }
    // The same search finds it where it belongs.
    expect(early.frames.at(-1)).toContain(JSON.stringify(action));

    expect(await late.ask(bot(late.view))).toBeNull();
    // A word of a bee is shown as its beat closes. Any other answer waits for the end of the round.
    for (const client of [host, late])
      expect(await seenBy(client, hidden)).toEqual(game === 'spell' ? [right] : []);
    await host.ask({ type: 'reveal', round });
    if (right) expect(await seenBy(late, [right])).toEqual([right]);
    await host.ask({ type: 'next', round });
  }
  expect(await seenBy(stranger, [...rounds.flatMap(secretsOf), 'Early'])).toEqual([]);
  for (const client of Object.values(clients)) expect(await seenBy(client, seeds)).toEqual([]);
});

test('a player cannot act as another, as the host or as the clock', async () => {
  const { portal } = await startServer();
  const { code, host } = await hostRoom(portal);
  const ann = await joinAs('Ann', portal, code);
  const bob = await bareSocket(portal, { code, actor: actorOf(host.token), isHost: true });
  await bob.ask({ type: 'join', name: 'Bob' }, 'shared-id');
  await host.send({ type: 'start' });

  const asHost = {
    actor: actorOf(host.token),
    token: host.token,
    round: 0,
    player: 1,
    name: 'X',
    on: true,
  };
  for (const type of [
    'start',
    'reveal',
    'next',
    'end',
    'again',
    'rename',
    'remove',
    'lock',
    'pause',
    'restore',
    'unseat',
    'auto',
    'hand',
    'steer',
    'delete',
  ]) {
    expect(await bob.ask({ ...asHost, type })).toBe('not-host');
  }
  expect(await bob.ask({ type: 'timeout', actor: null, at: 9e15 })).toBe('malformed');

  const move = { type: 'move', round: 0, index: 0, action: { type: 'guess', letter: 'z' } };
  expect(await bob.ask({ ...move, actor: actorOf(ann.token), player: 1 })).toBeNull();
  expect(bob.view.you).toMatchObject({ name: 'Bob', play: { moves: 1 } });
  // Nor can one use up another's command id.
  const annsTab = await bareSocket(portal, { code, token: ann.token });
  expect(annsTab.view.you.play.moves).toBe(0);
  await annsTab.ask(move, 'shared-id');
  expect(annsTab.view.you.play.moves).toBe(1);

  const stranger = await bareSocket(portal, { code });
  expect(await stranger.ask(move)).toBe('not-a-player');
  expect((await bareSocket(portal, { code, token: actorOf(host.token) })).denial).toBe('malformed');
});
