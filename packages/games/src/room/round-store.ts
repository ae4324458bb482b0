import { load } from '@parlour/core';
import { predictView, type RoomPlayView } from '@parlour/core/room';
import { createStore } from 'zustand/vanilla';
import type { GameDefinition, ScreenTypes } from '../kit/definition.ts';
import type { ActiveRound, RoundEvent, RoundState, RoundStore } from '../kit/round-store.ts';
import type { Connection, ConnectionState } from './connection.ts';

/** Refusals that come from the room, not the game's rules. The screen returns to the server's view. */
const ROOM_REASONS = new Set([
  'out-of-date',
  'paused',
  'time-up',
  'not-a-player',
  'too-many-moves',
  'used-up',
  'no-hints',
  'too-large',
  'game-error',
  'no-room',
  'deleted',
  'closed',
]);

/** What {@link createRoomRoundStore} takes. */
export interface RoomRoundOptions {
  /** The part of a {@link Connection} that a round uses. */
  readonly connection: {
    getState(this: void): Pick<ConnectionState, 'view' | 'results'>;
    subscribe(this: void, listener: () => void): () => void;
    readonly send: Connection['send'];
  };
  readonly round: number;
  /** The draft that was kept from an earlier page, if any. */
  readonly draft?: unknown;
  onDraft?(this: void, draft: unknown): void;
  /** Told why the room, rather than the game's rules, refused a move. */
  onRoomRefusal?(this: void, reason: string): void;
  /** A warning that a hint halves the points of a round or a word. With one, Hint asks first. */
  describeHintCost?(this: void, cost: 'round' | 'word'): string;
}

/** The store of one round in a room. */
export interface RoomRoundStore<T extends ScreenTypes> extends RoundStore<T> {
  /** Starts to follow the room, once a screen is listening. The function that it returns stops that. */
  follow(this: void): () => void;
}

interface Pending<T extends ScreenTypes> {
  readonly action: T['action'];
  readonly draft: T['draft'] | undefined;
  readonly isShown: boolean;
}

/** One player's round on the server. A move that reveals nothing is shown before it is answered. */
export function createRoomRoundStore<T extends ScreenTypes>(
  definition: GameDefinition<T>,
  {
    connection,
    round,
    draft: keptDraft,
    onDraft,
    onRoomRefusal,
    describeHintCost,
  }: RoomRoundOptions,
): RoomRoundStore<T> {
  const mayHint = Boolean(connection.getState().view?.you?.play?.hintCost);
  const store = createStore<RoundState<T>>(() => ({
    round: null,
    mayRestart: false,
    mayChoose: false,
    mayHint,
  }));
  const listeners = new Set<(event: RoundEvent<T>) => void>();
  let pending: Pending<T>[] = [];
  /** The views shown so far, and how many of the moves behind them the server has. */
  let views: T['view'][] = [];
  let confirmed = 0;
  let lifetime = new AbortController();

  const emit = (event: RoundEvent<T>): void => listeners.forEach((listener) => listener(event));
  const shown = (): ActiveRound<T> => store.getState().round as ActiveRound<T>;

  function onServer(): (RoomPlayView & { readonly view: T['view'] }) | undefined {
    const { view } = connection.getState();
    const play = view?.round === round ? view.you?.play : undefined;
    return play?.view ? (play as RoomPlayView & { view: T['view'] }) : undefined;
  }

  function edit(changes: Partial<ActiveRound<T>>): void {
    const before = shown();
    store.setState({ round: { ...before, ...changes } });
    if (shown().draft !== before.draft) onDraft?.(shown().draft);
  }

  /** Shows the server's position with no events, and drops every pending move. */
  function restore(draft: unknown): void {
    const play = onServer();
    pending = [];
    if (!play) return;
    const { view, moves, helped } = play;
    lifetime.abort();
    lifetime = new AbortController();
    views = [view];
    confirmed = moves;
    const { signal } = lifetime;
    const fresh = { id: `${round}:${moves}`, view, helped, signal, live: false, finished: null };
    store.setState({ round: { ...fresh, draft: definition.readDraft(draft, view) } });
  }

  function showMove({ action, draft }: Pending<T>, after: T['view']): void {
    const before = shown().view;
    views.push(after);
    edit({ view: after, live: true, draft: draft ?? shown().draft });
    emit({ type: 'moved', action, before, after });
  }

  /** Picks up a move made in another tab, and the round's save once it is revealed. */
  function sync(): void {
    const play = onServer();
    if (!play || pending.length > 0) return;
    if (play.moves !== confirmed) restore(undefined);
    if (play.helped !== shown().helped) edit({ helped: play.helped });
    if (shown().finished || shown().view.status === 'playing') return;
    const { view, results } = connection.getState();
    const result = results.find((each) => each.round === round && each.player === view?.you?.id);
    const loaded = result && result.status !== 'playing' && load(definition.game, result.save);
    if (loaded && loaded.ok) edit({ finished: loaded.playthrough });
  }

  async function sendPending(): Promise<void> {
    const queue = pending;
    for (let move = queue[0]; move; move = queue[0]) {
      const refusal = await connection.send({
        type: 'move',
        round,
        index: confirmed,
        action: move.action,
      });
      if (queue !== pending) {
        // The screen has gone, as it does at a pause or a reveal, and its waiting moves with it.
        if (refusal ? ROOM_REASONS.has(refusal) : queue.length > 1)
          onRoomRefusal?.(refusal ?? 'out-of-date');
        return;
      }
      const play = onServer();
      const isOutOfSync =
        refusal === null
          ? play?.moves !== confirmed + 1
          : move.isShown || ROOM_REASONS.has(refusal);
      if (isOutOfSync || !play) {
        restore(shown().draft);
        if (refusal) onRoomRefusal?.(refusal);
        break;
      }
      if (refusal === null) confirmed++;
      // The move stays in the queue for now, so that one made by a listener waits its turn.
      if (refusal) emit({ type: 'refused', action: move.action, reason: refusal });
      else if (!move.isShown) showMove(move, play.view);
      queue.shift();
    }
    sync();
  }

  function dispatch(action: T['action'], draft?: T['draft']): void {
    if (!store.getState().round || lifetime.signal.aborted) return;
    const unseen = pending.filter(({ isShown }) => !isShown);
    // A second tap while the first is on its way is not a second move.
    if (unseen.some((move) => JSON.stringify(move.action) === JSON.stringify(action))) return;
    const predicted =
      unseen.length === 0 ? predictView<T>(definition.game.id, views, action) : null;
    const move = { action, draft, isShown: predicted !== null };
    if (pending.push(move) === 1) void sendPending();
    if (predicted) showMove(move, predicted);
  }

  async function hint(): Promise<void> {
    const asked = shown().view;
    const refusal = await connection.send({ type: 'hint', round });
    if (refusal && ROOM_REASONS.has(refusal)) return onRoomRefusal?.(refusal);
    if (shown().view !== asked || lifetime.signal.aborted) return;
    const found = onServer()?.hint ?? null;
    if (found !== null || refusal === 'no-hint') emit({ type: 'hinted', hint: found });
  }

  restore(keptDraft);
  return {
    getState: store.getState,
    getInitialState: store.getInitialState,
    subscribe: store.subscribe,
    dispatch,
    setDraft: (draft) => edit({ draft }),
    hint: () => void hint(),
    hintCost() {
      const cost = onServer()?.hintCost;
      return describeHintCost && cost && cost !== 'paid'
        ? { text: describeHintCost(cost) }
        : undefined;
    },
    next: () => void connection.send({ type: 'continue', round }),
    onEvent(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    follow() {
      restore(shown()?.draft);
      const unsubscribe = connection.subscribe(sync);
      sync();
      const view = onServer()?.view;
      const action = view && definition.actionOnRestore(view);
      if (action) dispatch(action);
      else if (view && confirmed === 0) emit({ type: 'dealt', view });
      return () => {
        unsubscribe();
        pending = [];
        lifetime.abort();
      };
    },
  };
}
