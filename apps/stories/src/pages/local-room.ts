import type { Game } from '@parlour/core';
import {
  dealRounds,
  openRoom,
  reduceRoom,
  roomGameTable,
  roomRefusal,
  roomResults,
  roomView,
  type RoomCommand,
  type RoomPlan,
} from '@parlour/core/room';
import { randomId } from '@parlour/games/kit';
import type { ConnectionState, RoomRoundOptions } from '@parlour/games/room';

export type LocalConnection = RoomRoundOptions['connection'];

const ONLINE = {
  status: 'online',
  denial: null,
  away: [],
  waiting: 0,
  rollbacks: 0,
  clockOffset: 0,
} as const;

/**
 * The server's reducer for one round of a game, run in the page, since the stories are static files.
 * Gives a function that connects one person. The host is `host`.
 */
export function openLocalRoom(game: Game): (actor: string) => LocalConnection {
  const games = roomGameTable([game]);
  const parts = [{ game: game.id, rounds: 1 }];
  const plan: RoomPlan = { pace: 'together', title: null, limitMs: null, hints: false, parts };
  const rounds = dealRounds(plan, randomId, [], games);
  let room = openRoom({ actor: 'host', at: Date.now(), plan, rounds }, games);
  const updates: (() => void)[] = [];

  return (actor) => {
    const read = (): ConnectionState => ({
      ...ONLINE,
      view: roomView(room, actor),
      results: roomResults(room, actor),
    });
    const listeners = new Set<Parameters<LocalConnection['subscribe']>[0]>();
    let state = read();
    updates.push(() => {
      const before = state;
      state = read();
      for (const listener of listeners) listener(state, before);
    });
    return {
      getState: () => state,
      subscribe(listener) {
        listeners.add(listener);
        return () => void listeners.delete(listener);
      },
      async send(command) {
        const event = { ...(command as RoomCommand), actor, at: Date.now() };
        const refusal = roomRefusal(room, event);
        room = reduceRoom(room, event);
        for (const update of updates) update();
        return refusal;
      },
    };
  };
}
