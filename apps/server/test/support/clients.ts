import { ROOM_PROTOCOL } from '@parlour/core/room';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import {
  connectRoom,
  randomToken,
  requestRoom,
} from '../../../../packages/games/src/room/index.ts';

export { randomToken, requestRoom };

export const KIWI = {
  game: 'word',
  rounds: 1,
  options: { mode: 'classic' },
  entries: [{ text: 'kiwi' }],
};
export const planOf = (parts = [KIWI], settings = {}) => ({
  pace: 'together',
  title: null,
  limitMs: null,
  hints: true,
  parts,
  ...settings,
});

/** The browser's own client, with some shorthand. It resolves once online or turned away. */
export async function enter(portal, code, token = randomToken(), options = {}) {
  const connection = connectRoom({
    url: portal,
    code,
    token,
    retryMs: 20,
    transports: ['websocket'],
    ...options,
  });
  onTestFinished(connection.close);
  const view = () => connection.getState().view;
  const until = (isMet) =>
    new Promise((resolve) => {
      const check = (state) => isMet(state) && (stop(), resolve(state));
      const stop = connection.subscribe(check);
      check(connection.getState());
    });
  const { move } = connection;
  const guess = async (letters) => {
    await until((state) => state.view.phase === 'playing');
    for (const letter of letters) expect(await move({ type: 'guess', letter })).toBeNull();
  };
  await until(({ status }) => status !== 'connecting');
  return { ...connection, view, until, guess };
}

export async function hostRoom(portal, plan = planOf(), options?) {
  const token = randomToken();
  const { code, message } = await requestRoom(portal, token, plan);
  expect(message).toBeUndefined();
  return { code, host: await enter(portal, code, token, options) };
}

export async function joinAs(name, portal, code, options?) {
  const player = await enter(portal, code, undefined, options);
  expect(await player.send({ type: 'join', name })).toBeNull();
  return player;
}

/** A bare socket that sends what it is told, and records every frame that it receives. */
export async function bareSocket(portal, auth, options = {}) {
  const socket = io(new URL(portal).origin, {
    path: '/api/socket',
    auth: { protocol: ROOM_PROTOCOL, token: randomToken(), resultsFrom: 0, ...auth },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.disconnect());
  let sent = 0;
  const bare = {
    socket,
    frames: [],
    view: null,
    closed: new Promise((resolve) => socket.on('closed', resolve).on('disconnect', resolve)),
    async ask(command, id = `c${sent++}`) {
      const { refusal, update } = await socket.emitWithAck('request', { id, command });
      bare.view = update.view;
      return refusal;
    },
  };
  socket.io.engine.on('data', (frame) => bare.frames.push(String(frame)));
  socket.on('update', ({ view }) => (bare.view = view));
  bare.denial = await new Promise((resolve) => {
    void bare.closed.then(resolve);
    socket.on('update', () => resolve(null)).on('connect_error', ({ message }) => resolve(message));
  });
  return bare;
}
