import { parseRoomCode, type RoomRequest, type RoomView } from '@parlour/core/room';
import type { Connection } from '@parlour/games/room';
import { createContext, useContext, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { now } from '../../platform/clock.ts';
import type { RoomRole } from '../../storage/keys.ts';
import { forgetRoom, readRoom, savedRooms, writeRoom, type SavedRoom } from '../../storage/room.ts';
import { errands, startErrand, tokensInUse } from './errands.ts';
import { tell } from './notice.tsx';
import { connectHere, countResults, isGone } from './seat.ts';
import { describeRefusal } from './wording.ts';

/** A page that is opened this soon after playing in a room returns to that room by itself. */
const RETURN_MS = 3 * 3_600_000;

/** This page's part in a room: its connection, and what the device stores of it. */
export interface Visit {
  readonly code: string;
  readonly connection: Connection;
  saved(this: void): SavedRoom;
  save(this: void, changes: Partial<SavedRoom>): void;
  /** Puts the room in this tab's address, so that a reload comes back to it. */
  saveToHistory(this: void): void;
  /** Closes the connection and gives up the token. */
  forget(this: void): void;
  /** Forgets the room at once, and gives up the seat as soon as the server can be told. */
  leave(this: void): void;
}

/** A player at the podium keeps their seat for the next game. */
function hasGameToReturnTo({ isHost, you, phase, pace }: RoomView): boolean {
  if (phase === 'ended') return !isHost && you !== null && pace !== 'own';
  return isHost || you !== null;
}

export function startVisit(role: RoomRole, code: string, token: string): Visit {
  const connection = connectHere(code, token);
  const stored = readRoom(role, code);
  let saved: SavedRoom =
    stored?.token === token ? stored : { token, seenAt: now(), isUnderWay: false, counted: -1 };
  let isForgotten = false;
  const errandFor = (isLeaving: boolean): Parameters<typeof startErrand>[0] => {
    const { view } = connection.getState();
    const due = view?.dueResult
      ? { ...view.dueResult, openedAt: view.openedAt, at: now() }
      : undefined;
    return { format: 1, id: token, code, isLeaving, counted: saved.counted, due };
  };

  function save(changes: Partial<SavedRoom>): void {
    saved = { ...saved, ...changes, seenAt: now() };
    if (!isForgotten) writeRoom(role, code, saved);
  }

  function forget(): void {
    isForgotten = true;
    connection.close();
    forgetRoom(role, code);
    history.replaceState(null, '', location.href);
  }

  tokensInUse.add(token);
  countResults(code, connection, saved.counted, (counted) => {
    save({ counted });
    if (!isForgotten && !connection.getState().view?.dueResult) void errands.remove(token);
  });
  connection.subscribe(({ view, status, denial }, before) => {
    // A store that has lost a room may yet get it back, so the token stays.
    if (isGone(denial) && readRoom(role, code)) save({ isUnderWay: false, isGone: true });
    if (status === 'closed') return void tokensInUse.delete(token);
    if (!view) return;
    const isUnderWay = hasGameToReturnTo(view);
    if (isUnderWay !== saved.isUnderWay || view.round !== before.view?.round)
      save({ isUnderWay, isGone: false });
    const isNews = JSON.stringify(view.dueResult) !== JSON.stringify(before.view?.dueResult);
    if (view.dueResult && isNews) void errands.save(errandFor(false));
  });

  return {
    code,
    connection,
    save,
    saved: () => saved,
    // The tab's history keeps the token too, for a browser that blocks storage.
    saveToHistory: () =>
      history.replaceState({ ...history.state, code, token }, '', `?code=${code}`),
    forget,
    leave() {
      const errand = errandFor(true);
      forget();
      void errands.save(errand);
      startErrand(errand);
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

/** A host who takes a seat on one board gets a player's screens, from the first round on. */
export const isHostPlayingOnOneBoard = ({ shared, you, phase }: RoomView): boolean =>
  shared !== undefined && you !== null && (phase === 'playing' || phase === 'reveal');

/** What every part of a room's screen can reach. */
export interface RoomScope {
  readonly visit: Visit;
  openMenu(this: void): void;
  /** Goes back to the page's form, with no need for a connection. */
  exit(this: void): void;
}

export const RoomContext = createContext<RoomScope | null>(null);

export const useRoom = (): RoomScope => useContext(RoomContext) as RoomScope;

/** The room's view, as it changes. A room's screen is drawn only once there is one. */
export const useView = (): RoomView =>
  useStore(useRoom().visit.connection, ({ view }) => view as RoomView);

/** Sends a command, and shows the reason if it is refused. */
export function useSend(): (command: RoomRequest['command']) => void {
  const { send } = useRoom().visit.connection;
  return (command) => void send(command).then(describeRefusal).then(tell);
}
