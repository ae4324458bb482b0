import type { RoomView } from '@parlour/core/room';
import { useState, type ReactNode } from 'react';
import { fn } from 'storybook/test';
import { createStore } from 'zustand';
import '../src/features/rooms/rooms.css';
import { RoomContext, type RoomScope } from '../src/features/rooms/visit.ts';
import { HostScenes } from '../src/pages/host/scenes.tsx';

/** The host's screen for one view of a room, with no server behind it. */
export function HostScreen({ view }: { readonly view: RoomView }): ReactNode {
  const [scope] = useState(() => {
    const store = createStore(() => ({ view, status: 'online', away: [] }));
    const connection = { ...store, send: fn().mockResolvedValue(null) };
    return {
      visit: { code: 'BKTR', connection, saved: () => ({}) },
      openMenu: fn(),
    } as unknown as RoomScope;
  });
  return (
    <RoomContext.Provider value={scope}>
      <div className="room" data-room-phase={view.phase} data-pace={view.pace} data-stage>
        <HostScenes />
      </div>
    </RoomContext.Provider>
  );
}
