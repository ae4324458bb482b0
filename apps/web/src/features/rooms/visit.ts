import { load } from '@parlour/core';
import {
  parseRoomCode,
  type RoomRequest,
  type RoomResult,
  type RoomView,
} from '@parlour/core/room';
import { createContext, useContext, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { findGame } from '../../catalog/games.ts';
import { dateAt, now } from '../../platform/clock.ts';
import { announce, notify } from '../../shell/notices.tsx';
import type { RoomRole } from '../../storage/keys.ts';
import { forgetRoom, readRoom, savedRooms, writeRoom, type SavedRoom } from '../../storage/room.ts';
import { keepResult } from '../results/keep-result.ts';
import { connect, type Connection } from './connection.ts';
import { portalUrl } from './gate.tsx';
import { describeRefusal } from './wording.ts';

/** A page that is opened this soon after playing in a room returns to that room by itself. */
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
  const inTab = history.state as { readonly code?: string; readonly token?: string } | null;
  return inTab?.code === code ? inTab.token : readRoom(role, code)?.token;
}

/** Goes back to the room in the address; or, if the address asks for nothing, to a game under way. */
function resumeVisit(role: RoomRole): Visit | undefined {
  const recent = savedRooms(role).find(
    ({ isUnderWay, seenAt }) => isUnderWay && now() - seenAt < RETURN_MS,
  );
  const asked = location.search ? new URLSearchParams(location.search).get('code') : recent?.code;
  const code = parseRoomCode(asked ?? '');
  const token = code && tokenFor(role, code);
  return token ? startVisit(role, code, token) : undefined;
}

/** The room that this page is in, if any, and the way to enter one. */
export function useVisit(role: RoomRole): [Visit | undefined, (visit: Visit | undefined) => void] {
  const [visit, setVisit] = useState<Visit>();
  useEffect(() => {
    const resumed = resumeVisit(role);
    // The page is prerendered, so its address and storage can only be read once it has started.
    if (resumed) queueMicrotask(() => setVisit(resumed));
    return resumed?.connection.close;
  }, [role]);
  useEffect(() => visit?.saveToHistory(), [visit]);
  return [visit, setVisit];
}

/** What every part of a room's screen can reach. */
export interface RoomScope {
  readonly visit: Visit;
  openMenu(this: void): void;
}

export const RoomContext = createContext<RoomScope | null>(null);

export const useRoom = (): RoomScope => useContext(RoomContext) as RoomScope;

/** The room's view, as it changes. A room's screen is drawn only once there is one. */
export const useView = (): RoomView =>
  useStore(useRoom().visit.connection, ({ view }) => view as RoomView);

export function explainRefusal(refusal: string | null): void {
  const text = describeRefusal(refusal);
  if (!text) return;
  notify(text);
  announce(text);
}

/** Sends a command, and shows the reason if it is refused. */
export function useSend(): (command: RoomRequest['command']) => void {
  const { send } = useRoom().visit.connection;
  return (command) => void send(command).then(explainRefusal);
}
