/* oxlint-disable no-restricted-globals -- A game fetches nothing, but this is the server's client. */
import {
  ROOM_PROTOCOL,
  type RoomClientEvents,
  type RoomDenial,
  type RoomHandshake,
  type RoomLogEnd,
  type RoomPlan,
  type RoomReply,
  type RoomRequest,
  type RoomResult,
  type RoomServerEvents,
  type RoomsStatus,
  type RoomUpdate,
  type RoomView,
} from '@parlour/core/room';
import { io, type Socket } from 'socket.io-client';
import { createStore, type StoreApi } from 'zustand/vanilla';

const HTTP_TIMEOUT_MS = 15_000;
/** The server ends a connection that sends a larger message than it allows, so this is less. */
const MAX_REQUEST_BYTES = 15_000;

const below = (url: string, path: string): URL => new URL(path, url.replace(/\/?$/, '/'));

function fetchRooms(url: string, init?: RequestInit): Promise<Response> {
  return fetch(below(url, 'api/rooms'), {
    ...init,
    signal: AbortSignal.timeout(HTTP_TIMEOUT_MS),
  });
}

/** What the server at an address offers. A site of static files answers with no status. */
export async function fetchStatus(
  url: string,
): Promise<RoomsStatus | 'static-site' | 'unreachable'> {
  const response = await fetchRooms(url).catch(() => undefined);
  // A proxy answers like this while the server behind it is starting again.
  if (!response || response.status >= 500) return 'unreachable';
  const status = (await response.json().catch(() => null)) as Partial<RoomsStatus> | null;
  return typeof status?.protocol === 'number' ? (status as RoomsStatus) : 'static-site';
}

type Opened =
  { readonly code: string } | { readonly reason: RoomDenial; readonly message?: string };

/** Opens a room, whose host is whoever holds the token. */
export async function requestRoom(
  url: string,
  token: string,
  plan: RoomPlan,
  hostKey?: string,
): Promise<Opened> {
  try {
    const response = await fetchRooms(url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ protocol: ROOM_PROTOCOL, token, plan, hostKey }),
    });
    return response.status === 413 ? { reason: 'too-large' } : ((await response.json()) as Opened);
  } catch {
    return { reason: 'unavailable' };
  }
}

/** What a connection knows. */
export interface ConnectionState {
  readonly status: 'connecting' | 'online' | 'reconnecting' | 'closed';
  /** Why it is closed, unless it was closed on purpose. */
  readonly denial: RoomDenial | null;
  readonly view: RoomView | null;
  /** For the host: the players who have no connection. */
  readonly away: readonly number[];
  /** Revealed rounds: one's own, or everyone's for the host. */
  readonly results: readonly RoomResult[];
  /** How many commands have yet to be answered. */
  readonly waiting: number;
  /** How many times the server has turned out to have lost moves that this connection had seen. */
  readonly rollbacks: number;
  /** What to add to this device's clock to get the server's. */
  readonly clockOffset: number;
}

export const FIRST_STATE: ConnectionState = {
  status: 'connecting',
  denial: null,
  view: null,
  away: [],
  results: [],
  waiting: 0,
  rollbacks: 0,
  clockOffset: 0,
};

/** A store of the room as one person sees it, and the way to send it commands. */
export interface Connection extends Pick<
  StoreApi<ConnectionState>,
  'getState' | 'getInitialState' | 'subscribe'
> {
  /**
   * Sends a command after those before it, and again until it is answered. Resolves to `null` once it
   * is in the room's log and the view shows it, or to the reason for refusing it.
   */
  send(this: void, command: RoomRequest['command']): Promise<string | null>;
  /** Tries at once if it is not connected. Call it when a phone is unlocked or back online. */
  wake(this: void): void;
  close(this: void): void;
}

export interface ConnectionOptions {
  /** The whole address that `api/rooms` is below. */
  readonly url: string;
  readonly code: string;
  readonly token: string;
  /** How long an answer may take before the connection counts as dropped. */
  readonly timeoutMs?: number;
  /** The first wait before connecting again. Later ones grow to eight times this. */
  readonly retryMs?: number;
  readonly transports?: ('polling' | 'websocket')[];
}

const isTemporary = (reason: string | null): boolean =>
  reason === 'unavailable' || reason === 'too-fast';

/**
 * Connects to a room, and stays connected until it is closed or denied for good. Socket.IO reconnects
 * after a network failure. It is only restarted here, when the server is silent or says to come back.
 */
export function connect(options: ConnectionOptions): Connection {
  const { url, code, token, timeoutMs = 6000, retryMs = 400, transports } = options;
  const maxRetryMs = 8 * retryMs;
  const store = createStore(() => FIRST_STATE);
  const queue: { request: RoomRequest; answer(this: void, refusal: string | null): void }[] = [];
  const idPrefix = crypto.getRandomValues(new Uint32Array(2)).join('-');
  let sent = 0;
  let resultsFrom = 0;
  let seen: RoomLogEnd | undefined;
  /** The store has lost entries, as one may in a failover. The next view stands, even if it is older. */
  let isRolledBack = false;
  /** The wait for the first view, for an answer, or to come back. There is only ever one. */
  let timer: ReturnType<typeof setTimeout> | undefined;

  const { origin, pathname } = below(url, 'api/socket');
  const socket: Socket<RoomServerEvents, RoomClientEvents> = io(origin, {
    path: pathname,
    // The code is in the address too, so that a proxy can send a room's players to one process.
    query: { code },
    auth: (give) =>
      give({ protocol: ROOM_PROTOCOL, code, token, resultsFrom, seen } satisfies RoomHandshake),
    forceNew: true,
    timeout: 2 * timeoutMs,
    reconnectionDelay: retryMs,
    reconnectionDelayMax: maxRetryMs,
    ...(transports && { transports }),
  });

  function restart(): void {
    socket.disconnect().connect();
  }

  function restartAfter(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(restart, ms);
  }

  /** Socket.IO never retries when the server itself has turned it away, even for a moment. */
  function comeBackLater(): void {
    socket.disconnect();
    // A random wait keeps a whole class from coming back in the same instant.
    const [chance = 0] = crypto.getRandomValues(new Uint8Array(1));
    restartAfter(retryMs + ((maxRetryMs - retryMs) * chance) / 255);
  }

  function close(denial: RoomDenial | null): void {
    socket.off().disconnect();
    clearTimeout(timer);
    store.setState({ status: 'closed', denial, waiting: 0 });
    for (const { answer } of queue.splice(0)) answer(denial ?? 'closed');
  }

  function onDenied(reason: string): void {
    if (isTemporary(reason)) comeBackLater();
    else close(reason as RoomDenial);
  }

  function applyUpdate({ view, now: serverNow, seen: end, away = [] }: RoomUpdate): void {
    const { view: known, rollbacks } = store.getState();
    if (!isRolledBack && known !== null && view.version < known.version) return;
    const restarted = isRolledBack && { results: [], rollbacks: rollbacks + 1 };
    if (isRolledBack) resultsFrom = 0;
    isRolledBack = false;
    seen = end;
    store.setState({ view, away, clockOffset: serverNow - Date.now(), ...restarted });
  }

  function addResults(added: readonly RoomResult[], next: number, end: RoomLogEnd): void {
    const keyOf = ({ round, player }: RoomResult): string => `${round} ${player}`;
    const fresh = new Set(added.map(keyOf));
    resultsFrom = next;
    seen = end;
    store.setState(({ results }) => ({
      results: [...results.filter((r) => !fresh.has(keyOf(r))), ...added],
    }));
  }

  function sendFirst(): void {
    const [first] = queue;
    if (!first || !socket.connected) return;
    restartAfter(timeoutMs);
    socket.emit('request', first.request, ({ refusal, update }: RoomReply) => {
      if (isTemporary(refusal)) return comeBackLater();
      clearTimeout(timer);
      // The command stays in the queue for now, so that one sent by a listener waits its turn.
      if (update) applyUpdate(update);
      queue.shift();
      first.answer(refusal);
      sendFirst();
      store.setState({ waiting: queue.length });
    });
  }

  socket.io.on('open', () => restartAfter(2 * timeoutMs)).on('close', () => clearTimeout(timer));
  // A socket stays active if the network failed, and not if the server gave a reason.
  socket.on('connect_error', ({ message }) => socket.active || onDenied(message));
  socket.on('closed', onDenied).on('results', addResults);
  socket.on('rollback', () => (isRolledBack = true));
  socket.on('disconnect', (reason) => {
    // The queue sends an unanswered command again, so Socket.IO must not send its own copy too.
    socket.sendBuffer = [];
    if (reason === 'io server disconnect') comeBackLater();
    if (store.getState().view) store.setState({ status: 'reconnecting' });
  });
  socket.on('update', (update) => {
    applyUpdate(update);
    if (!socket.connected || store.getState().status === 'online') return;
    clearTimeout(timer);
    sendFirst();
    store.setState({ status: 'online' });
  });

  return {
    getState: store.getState,
    getInitialState: store.getInitialState,
    subscribe: store.subscribe,
    send(command) {
      const { status, denial } = store.getState();
      if (status === 'closed') return Promise.resolve(denial ?? 'closed');
      const request = { id: `${idPrefix}-${(sent++).toString(36)}`, command };
      if (new Blob([JSON.stringify(request)]).size > MAX_REQUEST_BYTES)
        return Promise.resolve('too-large');
      return new Promise((answer) => {
        if (queue.push({ request, answer }) === 1 && status === 'online') sendFirst();
        store.setState({ waiting: queue.length });
      });
    },
    wake() {
      if (!socket.connected && store.getState().status !== 'closed') restart();
    },
    close: () => close(null),
  };
}
