// What any page does with a token for a room, whether or not it shows that room.
import { load } from '@parlour/core';
import type { RoomPlan, RoomResult, RoomView } from '@parlour/core/room';
import { connectRoom, requestRoom, type Connection } from '@parlour/games/room';
import { findGame } from '../../catalog/games.ts';
import { dateAt } from '../../platform/clock.ts';
import { keepResult } from '../results/keep-result.ts';
import { portalUrl, withHostKey } from '../logs/site.ts';

/** Opens a room on this site's server, with the host key if this device has one. */
export function requestRoomHere(token: string, plan: RoomPlan): ReturnType<typeof requestRoom> {
  return withHostKey((hostKey) => requestRoom(portalUrl(), token, plan, hostKey));
}

/** Connects to this site's room server, and tries at once when the device wakes or is back online. */
export function connectHere(code: string, token: string): Connection {
  const connection = connectRoom({ url: portalUrl(), code, token });
  const closed = new AbortController();
  connection.subscribe(({ status }) => status === 'closed' && closed.abort());
  addEventListener('online', connection.wake, closed);
  document.addEventListener('visibilitychange', connection.wake, closed);
  return connection;
}

/** A finished round counts once in the statistics: its id is the same in every tab. */
async function countResult(
  code: string,
  { openedAt }: RoomView,
  result: RoomResult,
): Promise<void> {
  const game = await findGame(result.save.game)?.loadRules();
  const loaded = game && load(game, result.save);
  if (!game || !loaded?.ok) return;
  keepResult(game, {
    id: `room-${code}-${openedAt}-${result.round}-${result.player}`,
    origin: { kind: 'room' },
    startedOn: dateAt(result.at),
    helped: result.helped,
    playthrough: loaded.playthrough,
    draft: undefined,
  });
}

/** Puts each round after `counted` that this token finishes into the device's statistics. */
export function countResults(
  code: string,
  connection: Connection,
  counted: number,
  onCounted: (round: number) => void,
): void {
  let last = counted;
  let counting = Promise.resolve();
  async function count(): Promise<void> {
    const { view, results } = connection.getState();
    for (const result of results) {
      // Only the host is sent other people's results. Someone who has left has no `you`.
      const isOwn = view !== null && (!view.isHost || result.player === view.you?.id);
      if (!isOwn || result.status === 'playing' || result.round <= last) continue;
      await countResult(code, view, result);
      onCounted((last = result.round));
    }
  }
  connection.subscribe(({ results }, before) => {
    if (results !== before.results) counting = counting.then(count).catch(console.warn);
  });
}
