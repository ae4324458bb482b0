// What any page does with a token for a room, whether or not it shows that room.
import { load } from '@parlour/core';
import type { RoomDenial, RoomDueResult, RoomPlan, RoomResult, RoomView } from '@parlour/core/room';
import { connectRoom, requestRoom, type Connection } from '@parlour/games/room';
import { findGame } from '../../catalog/games.ts';
import { dateAt } from '../../platform/clock.ts';
import { keepPoints, keepResult } from '../results/keep-result.ts';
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

/** Whether the server has said that it has no such room. */
export const isGone = (denial: RoomDenial | null): boolean =>
  denial === 'deleted' || denial === 'no-room';

/** A finished round counts once in the statistics: its id is the same in every tab. */
const resultId = (code: string, openedAt: number, { round, player }: RoomDueResult): string =>
  `room-${code}-${openedAt}-${round}-${player}`;

/** Counts a round whose moves are not to be had, if it was finished. */
export function countPoints(
  code: string,
  openedAt: number,
  result: RoomDueResult & Pick<RoomResult, 'at'>,
): void {
  const { game, status, points, helped, at } = result;
  if (status === 'playing') return;
  const id = resultId(code, openedAt, result);
  keepPoints({ id, game, status, points, helped, startedOn: dateAt(at), finishedAt: at });
}

async function countResult(
  code: string,
  { openedAt }: RoomView,
  result: RoomResult,
): Promise<void> {
  if (!result.save) return countPoints(code, openedAt, result);
  const game = await findGame(result.game)?.loadRules();
  const loaded = game && load(game, result.save);
  if (!game || !loaded?.ok) return;
  keepResult(game, {
    id: resultId(code, openedAt, result),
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
