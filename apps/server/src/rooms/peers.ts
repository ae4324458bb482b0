import type { DefaultEventsMap, Server } from 'socket.io';
import { TICK_MS, type Rooms } from './rooms.ts';

/** Changes are batched for this long, so that a process sends few notices however busy it is. */
const BATCH_MS = 25;

/** What processes tell one another. Neither carries state: that is read from the log. */
export interface PeerEvents {
  changed(codes: string[]): void;
  present(players: [code: string, ids: number[]][]): void;
}

/** Keeps the processes that share a store in step. */
export function linkPeers(
  io: Pick<
    Server<DefaultEventsMap, DefaultEventsMap, PeerEvents>,
    'adapter' | 'on' | 'serverSideEmit'
  >,
  rooms: Rooms,
): void {
  if (!rooms.store.link) return;
  let isLinked = false;
  rooms.store.link((adapter) => {
    io.adapter(adapter);
    isLinked = true;
  });

  const changed = new Set<string>();
  rooms.onWrite = (code) => {
    if (!isLinked || changed.has(code) || changed.add(code).size > 1) return;
    setTimeout(() => {
      io.serverSideEmit('changed', [...changed]);
      changed.clear();
    }, BATCH_MS);
  };
  io.on('changed', (codes) => codes.forEach((code) => void rooms.refresh(code)));

  setInterval(() => {
    if (!isLinked || rooms.live.size === 0) return;
    const players = Array.from(rooms.live.values(), ({ code, audience }): [string, number[]] => [
      code,
      audience.present(),
    ]);
    io.serverSideEmit('present', players);
  }, TICK_MS).unref();
  io.on('present', (players) => {
    for (const [code, ids] of players) rooms.live.get(code)?.audience.notePresent(ids);
  });
}
