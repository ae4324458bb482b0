import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { createBot } from '../test/support/bot.js';

const LINE = { transports: ['websocket'], forceNew: true, reconnection: false };
const PLAN = {
  pace: 'together',
  title: null,
  limitMs: null,
  hints: false,
  parts: [{ game: 'shut-the-box', rounds: 50 }],
};

const newToken = () => randomBytes(16).toString('hex');
let rooms = 0;

async function enter({ origin, headers }, auth, onView = () => {}) {
  const socket = io(origin, {
    ...LINE,
    extraHeaders: headers,
    path: '/api/socket',
    auth: { ...auth, resultsFrom: 0 },
  });
  let sent = 0;
  const client = { socket, view: null, send };
  // An answer is awaited, so a newer update that came with it may have been taken first.
  const take = ({ view }) =>
    view.version < client.view?.version || onView((client.view = view), client);
  async function send(command) {
    const { refusal, update } = await socket.emitWithAck('request', {
      id: `bench-${sent++}`,
      command,
    });
    if (refusal) throw new Error(`"${command.type}" was refused: ${refusal}`);
    take(update);
  }
  await once(socket.on('update', take), 'update');
  return client;
}

/** Opens a room and starts it. Each player's views go to `onView`, and the host's to `onHostView`. */
async function startRoom(origin, size, plan, { onHostView, onView }) {
  const { protocol } = await (await fetch(`${origin}/api/rooms`)).json();
  const token = newToken();
  // Each room stands for another household or class.
  const headers = { 'X-Forwarded-For': `2001:db8:${(rooms++).toString(16)}::1` };
  const body = JSON.stringify({ protocol, token, plan });
  const { code } = await (
    await fetch(`${origin}/api/rooms`, { method: 'POST', headers, body })
  ).json();
  const host = await enter({ origin, headers }, { protocol, code, token }, onHostView);
  const players = await Promise.all(
    Array.from({ length: size }, async (_, n) => {
      const player = await enter(
        { origin, headers },
        { protocol, code, token: newToken() },
        onView,
      );
      await player.send({ type: 'join', name: `Player ${n}` });
      return player;
    }),
  );
  await host.send({ type: 'start' });
  const sockets = [host, ...players].map(({ socket }) => socket);
  return {
    players,
    sockets,
    auth: { protocol, code, token },
    close: () => sockets.forEach((socket) => socket.disconnect()),
  };
}

/**
 * A room on one board, which runs by itself. Each player answers a beat after `thinkMs()`. It adds to
 * `tally` its `answers`, the `bytes` sent to its screens, and in `reveals` the time from sending each
 * beat's last answer until its last phone has the outcome.
 */
export async function beatRoom(origin, size, plan, thinkMs, tally) {
  const bot = createBot(Math.random);
  const beats = new Map();
  const seen = new WeakMap();
  function onView(view, player) {
    const { number, step } = view.shared.beat ?? {};
    const key = `${view.round} ${number}`;
    if (seen.get(player) === `${key} ${step}`) return;
    seen.set(player, `${key} ${step}`);
    if (!beats.has(key)) beats.set(key, { told: 0 });
    const beat = beats.get(key);
    if (step === 'outcome' && ++beat.told === size && beat.lastSentAt)
      tally.reveals.push(performance.now() - beat.lastSentAt);
    const command = bot(view);
    if (!command) return;
    function answer() {
      if (!player.socket.connected) return;
      beat.lastSentAt = performance.now();
      tally.answers++;
      // Closing the room cuts short the answers that are on their way.
      player.send(command).catch((error) => player.socket.connected && tally.failures.push(error));
    }
    setTimeout(answer, thinkMs()).unref();
  }
  const room = await startRoom(origin, size, plan, { onView });
  for (const socket of room.sockets)
    socket.io.engine.on('data', (frame) => (tally.bytes += Buffer.byteLength(frame)));
  return room;
}

/**
 * A room playing Shut the Box together, with a host's screen that goes on after each reveal. All
 * play alike, so that nobody sits waiting. Each of `moves` makes one player's next move, or gives
 * `undefined` between rounds.
 */
export async function parlourRoom(origin, size) {
  let passed = -1;
  function onHostView({ phase, round }, { send }) {
    // Closing the room can cut this short.
    if (phase === 'reveal' && round > passed)
      send({ type: 'next', round: (passed = round) }).catch(() => {});
  }
  const { players, close } = await startRoom(origin, size, PLAN, { onHostView });
  return {
    moves: players.map((player) => () => {
      const { round, you } = player.view;
      if (you.play?.view.status !== 'playing') return undefined;
      const { phase, choices } = you.play.view;
      const action = phase === 'roll' ? { type: 'roll' } : { type: 'shut', tiles: choices[0] };
      return player.send({ type: 'move', round, index: you.play.moves, action });
    }),
    close,
  };
}

/** Has bots play a room to its end. Gives its host's handshake, and the number of its entries. */
export async function playOut(origin, size, plan) {
  const bot = createBot(Math.random);
  const busy = new Set();
  let end;
  const ended = new Promise((resolve, reject) => (end = { resolve, reject }));
  // One command at a time, and no faster than a connection may send.
  const acting = (commandFor) =>
    async function act(view, client) {
      const command = !busy.has(client) && commandFor(view);
      if (!command) return;
      busy.add(client);
      await Promise.all([client.send(command).catch(end.reject), sleep(25)]);
      busy.delete(client);
      await act(client.view, client);
    };
  const onView = acting((view) => {
    const { pace, round, you } = view;
    // Once everyone has finished, the host ends the room, and would beat a last "continue" to it.
    if (pace === 'own' && you?.finished) return undefined;
    const isWaiting = pace === 'own' && you?.play && you.play.score.status !== 'playing';
    return isWaiting ? { type: 'continue', round } : bot(view);
  });
  const onHostView = acting(({ phase, pace, round, version, shared, finishedCount }) => {
    if (phase === 'ended') return void end.resolve(version);
    if (pace === 'own') return finishedCount === size && { type: 'end' };
    if (phase === 'reveal') return { type: 'next', round };
    const { number: beat, step } = shared?.beat ?? {};
    return ['intro', 'outcome'].includes(step) && { type: 'skip', round, beat, step };
  });
  const { auth, close } = await startRoom(origin, size, plan, { onHostView, onView });
  const entries = await ended;
  close();
  return { auth, entries };
}

/** Connects as a room's host, and resolves once the view and every result have come. */
export async function returnTo(origin, auth) {
  const { socket } = await enter({ origin }, auth);
  // Its answer follows all that the server sends to a new connection.
  await socket.emitWithAck('request', {});
  socket.disconnect();
}

/** Shut the Box on boardgame.io, in the messages that its own client sends. It has no host's screen. */
export async function peerRoom(origin, size) {
  const match = `match-${rooms++}`;
  const sockets = [];
  for (let n = 0; n < size; n++) {
    sockets.push(io(`${origin}/box`, LINE));
    await once(sockets[n].emit('sync', match, String(n), undefined, size), 'sync');
  }
  return {
    moves: sockets.map((socket, n) => {
      let made = 0;
      let stateID = 0;
      let answer;
      socket.on('update', (_, state) => {
        stateID = state._stateID;
        if (state.G.moves === made) answer?.();
      });
      const action = {
        type: 'MAKE_MOVE',
        payload: { type: 'step', args: [], playerID: String(n) },
      };
      return () => {
        made++;
        socket.emit('update', action, stateID, match, String(n));
        return new Promise((resolve) => (answer = resolve));
      };
    }),
    close: () => sockets.forEach((socket) => socket.disconnect()),
  };
}
