import type { RoomRequest, RoomView } from '@parlour/core/room';
import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { announce, notify } from '../../shell/notices.tsx';
import type { Visit } from './visit.ts';
import { describeRefusal } from './wording.ts';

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
