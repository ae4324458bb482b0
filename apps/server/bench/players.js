import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { io } from 'socket.io-client';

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

async function enter(origin, auth, onView = () => {}) {
  const socket = io(origin, { ...LINE, path: '/api/socket', auth: { ...auth, resultsFrom: 0 } });
  let sent = 0;
  const client = { socket, view: null, send };
  const take = ({ view }) => onView((client.view = view), client);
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

/**
 * A room playing Shut the Box together, with a host's screen that goes on after each reveal. All
 * play alike, so that nobody sits waiting. Each of `moves` makes one player's next move, or gives
 * `undefined` between rounds.
 */
export async function parlourRoom(origin, size) {
  const { protocol } = await (await fetch(`${origin}/api/rooms`)).json();
  const token = newToken();
  // Each room stands for another household or class.
  const headers = { 'X-Forwarded-For': `2001:db8:${(rooms++).toString(16)}::1` };
  const body = JSON.stringify({ protocol, token, plan: PLAN });
  const { code } = await (
    await fetch(`${origin}/api/rooms`, { method: 'POST', headers, body })
  ).json();
  let passed = -1;
  const host = await enter(origin, { protocol, code, token }, ({ phase, round }, { send }) => {
    // Closing the room can cut this short.
    if (phase === 'reveal' && round > passed)
      send({ type: 'next', round: (passed = round) }).catch(() => {});
  });
  const players = await Promise.all(
    Array.from({ length: size }, async (_, n) => {
      const player = await enter(origin, { protocol, code, token: newToken() });
      await player.send({ type: 'join', name: `Player ${n}` });
      return player;
    }),
  );
  await host.send({ type: 'start' });
  return {
    moves: players.map((player) => () => {
      const { round, you } = player.view;
      if (you.play?.view.status !== 'playing') return undefined;
      const { phase, choices } = you.play.view;
      const action = phase === 'roll' ? { type: 'roll' } : { type: 'shut', tiles: choices[0] };
      return player.send({ type: 'move', round, index: you.play.moves, action });
    }),
    close: () => [host, ...players].forEach(({ socket }) => socket.disconnect()),
  };
}

/** The same on boardgame.io, in the messages that its own client sends. It has no host's screen. */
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
