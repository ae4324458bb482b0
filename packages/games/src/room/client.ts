import type { RoomView } from '@parlour/core/room';
import { createStore } from 'zustand/vanilla';
import type { GameDefinition, ScreenTypes } from '../kit/definition.ts';
import type { RoundEvent, RoundState, RoundStore } from '../kit/round-store.ts';
import { connect, type Connection, type ConnectionOptions } from './connection.ts';
import { createRoomRoundStore, type RoomRoundOptions, type RoomRoundStore } from './round-store.ts';
import { randomToken } from './token.ts';

/** What {@link connectRoom} takes. */
export interface ConnectRoomOptions extends Omit<ConnectionOptions, 'token'> {
  /** Who this is: the host's token, or one that had a seat before. The default is a new one. */
  readonly token?: string;
}

type Notices = Pick<RoomRoundOptions, 'onRoomRefusal' | 'describeHintCost'>;

/** One person's connection to a room. */
export interface RoomClient extends Connection {
  /** Whoever connects with this again has the same seat. */
  readonly token: string;
  /** Resolves to the first view that passes the test. It rejects if the connection closes first. */
  until(this: void, isMet: (view: RoomView) => boolean): Promise<RoomView>;
  /** Makes a move in the round in hand, and resolves as `send` does. Await it before the next. */
  move<Action extends { readonly type: string }>(
    this: void,
    action: Action,
  ): Promise<string | null>;
  /** A store for a game's `store` prop. It shows each of the player's rounds of that game in turn. */
  roundStore<T extends ScreenTypes>(
    this: void,
    definition: GameDefinition<T>,
    notices?: Notices,
  ): RoundStore<T>;
}

/** One store over all the rounds, so that a screen need not be given another for each. */
function followRounds<T extends ScreenTypes>(
  connection: Connection,
  definition: GameDefinition<T>,
  notices?: Notices,
): RoundStore<T> {
  const idle: RoundState<T> = { round: null, mayRestart: false, mayChoose: false, mayHint: false };
  const store = createStore(() => idle);
  const listeners = new Set<(event: RoundEvent<T>) => void>();
  let shown: { round: number; store: RoomRoundStore<T> } | undefined;
  let stop: (() => void) | undefined;

  function copy(): void {
    const state = shown?.store.getState() ?? idle;
    const { view } = connection.getState();
    // At their own pace, the button that would deal again takes the player to the next round.
    const goesOn = view?.pace === 'own' && view.phase === 'playing';
    const isOver = state.round !== null && state.round.view.status !== 'playing';
    store.setState({ ...state, mayRestart: goesOn && isOver });
  }

  function follow(): void {
    const { view } = connection.getState();
    const isPlayed = view?.game === definition.game.id && view.you?.play?.view && !view.paused;
    const round = isPlayed ? view.round : undefined;
    if (round === shown?.round) return;
    stop?.();
    shown = stop = undefined;
    if (round === undefined) return copy();
    const own = createRoomRoundStore(definition, { ...notices, connection, round });
    shown = { round, store: own };
    own.subscribe(copy);
    own.onEvent((event) => listeners.forEach((listener) => listener(event)));
    stop = own.follow();
  }

  connection.subscribe(follow);
  follow();
  return {
    getState: store.getState,
    getInitialState: store.getInitialState,
    subscribe: store.subscribe,
    dispatch: (action, draft) => shown?.store.dispatch(action, draft),
    setDraft: (draft) => shown?.store.setDraft(draft),
    hint: () => shown?.store.hint(),
    hintCost: () => shown?.store.hintCost?.(),
    next: () => shown?.store.next(),
    onEvent(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** Connects to a room, in a browser or in Node, and stays connected until it is closed. */
export function connectRoom(options: ConnectRoomOptions): RoomClient {
  const { token = randomToken() } = options;
  const connection = connect({ ...options, token });
  return {
    ...connection,
    token,
    until: (isMet) =>
      new Promise((resolve, reject) => {
        const stop = connection.subscribe(check);
        check();
        function check(): void {
          const { view, status, denial } = connection.getState();
          if (view && isMet(view)) resolve(view);
          else if (status === 'closed')
            reject(new Error(`The connection closed: ${denial ?? 'closed'}.`));
          else return;
          stop();
        }
      }),
    move(action) {
      const { view } = connection.getState();
      const index = view?.you?.play?.moves ?? 0;
      return connection.send({ type: 'move', round: view?.round ?? 0, index, action });
    },
    roundStore: (definition, notices) => followRounds(connection, definition, notices),
  };
}
