import { load } from '@parlour/core';
import { parseRoomCode, type RoomResult, type RoomView } from '@parlour/core/room';
import { fieldsOf } from '@parlour/games/kit';
import { findGame } from '../../catalog/games.ts';
import { dateAt, now } from '../../platform/clock.ts';
import type { RoomRole } from '../../storage/keys.ts';
import { forgetRoom, readRoom, savedRooms, writeRoom, type SavedRoom } from '../../storage/room.ts';
import { keepResult } from '../results/keep-result.ts';
import { portalUrl } from './addresses.ts';
import { connect, type Connection } from './client/connection.ts';

/** A page opened within this long of a game goes back into it unasked. */
const RETURN_MS = 3 * 3_600_000;

/** This page's membership of a room: its connection, and what the device stores of it. */
export interface Visit {
  readonly code: string;
  readonly connection: Connection;
  saved(this: void): SavedRoom;
  save(this: void, changes: Partial<SavedRoom>): void;
  /** Puts the room in this tab's address, so that a reload comes back to it. */
  saveToHistory(this: void): void;
  /** Closes the connection and gives up the token. */
  forget(this: void): void;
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

export function startVisit(role: RoomRole, code: string, token: string): Visit {
  const connection = connect({ portal: portalUrl(), code, token });
  let saved = readRoom(role, code) ?? { token, seenAt: now(), isUnderWay: false, counted: -1 };
  let counting = Promise.resolve();
  const ended = new AbortController();

  function save(changes: Partial<SavedRoom>): void {
    saved = { ...saved, ...changes, seenAt: now() };
    if (!ended.signal.aborted) writeRoom(role, code, saved);
  }

  async function countResults(): Promise<void> {
    const { view, results } = connection.getState();
    for (const result of results) {
      if (
        result.player !== view?.you?.id ||
        result.status === 'playing' ||
        result.round <= saved.counted
      )
        continue;
      await countResult(code, view, result);
      save({ counted: result.round });
    }
  }

  connection.subscribe(({ view, results, status, denial }, before) => {
    if (denial === 'no-room') forgetRoom(role, code);
    if (status === 'closed') return ended.abort();
    if (!view) return;
    const isUnderWay = (view.isHost || view.you !== null) && view.phase !== 'ended';
    if (isUnderWay !== saved.isUnderWay || view.round !== before.view?.round) save({ isUnderWay });
    if (results !== before.results) counting = counting.then(countResults).catch(console.warn);
  });
  addEventListener('online', connection.wake, ended);
  document.addEventListener('visibilitychange', connection.wake, ended);

  return {
    code,
    connection,
    save,
    saved: () => saved,
    // The tab's history keeps the token too, for a browser that blocks storage.
    saveToHistory: () =>
      history.replaceState({ ...history.state, code, token }, '', `?code=${code}`),
    forget() {
      connection.close();
      forgetRoom(role, code);
      history.replaceState(null, '', location.href);
    },
  };
}

export function tokenFor(role: RoomRole, code: string): string | undefined {
  const inTab = fieldsOf(history.state);
  return inTab.code === code ? (inTab.token as string) : readRoom(role, code)?.token;
}

/** Goes back to the room in the address; or, if the address asks for nothing, to a game under way. */
export function resumeVisit(role: RoomRole): Visit | undefined {
  const recent = savedRooms(role).find(
    ({ isUnderWay, seenAt }) => isUnderWay && now() - seenAt < RETURN_MS,
  );
  const asked = location.search ? new URLSearchParams(location.search).get('code') : recent?.code;
  const code = parseRoomCode(asked ?? '');
  const token = code && tokenFor(role, code);
  return token ? startVisit(role, code, token) : undefined;
}
