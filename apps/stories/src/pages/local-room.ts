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
import type { RoomRoundOptions } from '@parlour/games/room';

export type LocalConnection = RoomRoundOptions['connection'];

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
  const listeners = new Set<() => void>();

  return (actor) => {
    const read = (): ReturnType<LocalConnection['getState']> => ({
      view: roomView(room, actor),
      results: roomResults(room, actor),
    });
    let state = read();
    // This is added before the person's own listeners, so they see the new state.
    listeners.add(() => (state = read()));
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
        for (const listener of listeners) listener();
        return refusal;
      },
    };
  };
}
