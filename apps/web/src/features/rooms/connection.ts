import {
  ROOM_PROTOCOL,
  type RoomClientEvents,
  type RoomDenial,
  type RoomHandshake,
  type RoomPlan,
  type RoomReply,
  type RoomRequest,
  type RoomResult,
  type RoomServerEvents,
  type RoomsStatus,
  type RoomUpdate,
  type RoomView,
} from '@parlour/core/room';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { now } from '../../platform/clock.ts';
import { randomToken } from '../../platform/device.ts';

const TIMEOUT_MS = 15_000;

function fetchRooms(portal: string, init?: RequestInit): Promise<Response> {
  return fetch(new URL('api/rooms', portal), { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** What the server at a portal's address offers. A static host answers, but not with a status. */
export async function fetchStatus(
  portal: string,
): Promise<RoomsStatus | 'static-host' | 'unreachable'> {
  const response = await fetchRooms(portal).catch(() => undefined);
  // A proxy answers like this while the server behind it is starting again.
  if (!response || response.status >= 500) return 'unreachable';
  const status = (await response.json().catch(() => null)) as Partial<RoomsStatus> | null;
  return typeof status?.protocol === 'number' ? (status as RoomsStatus) : 'static-host';
}

export type Opened =
  { readonly code: string } | { readonly reason: RoomDenial; readonly message?: string };

/** Opens a room, whose host is whoever holds the token. */
export async function requestRoom(portal: string, token: string, plan: RoomPlan): Promise<Opened> {
  try {
    const response = await fetchRooms(portal, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ protocol: ROOM_PROTOCOL, token, plan }),
    });
    return response.status === 413 ? { reason: 'too-large' } : ((await response.json()) as Opened);
  } catch {
    return { reason: 'unavailable' };
  }
}

/** Less than the server takes in one message, which would end the connection. */
const MAX_REQUEST_BYTES = 15_000;

interface ConnectionState {
  readonly status: 'connecting' | 'online' | 'reconnecting' | 'closed';
  /** Why it is closed, unless it was closed on purpose. */
  readonly denial: RoomDenial | null;
  readonly view: RoomView | null;
  /** For the host: the players who have no connection. */
  readonly away: readonly number[];
  /** Revealed rounds: one's own, or everyone's for the host. */
  readonly results: readonly RoomResult[];
  /** What to add to this device's clock to get the server's. */
  readonly clockOffset: number;
}

export interface Connection extends Pick<
  StoreApi<ConnectionState>,
  'getState' | 'getInitialState' | 'subscribe'
> {
  /**
   * Sends a command after those before it, and again until it is answered. Resolves to `null` once it
   * is in the room's log and the view shows it, or to the reason for refusing it.
   */
  send(this: void, command: RoomRequest['command']): Promise<string | null>;
  /** Tries at once if it is waiting to reconnect: for when a phone is unlocked or back online. */
  wake(this: void): void;
  close(this: void): void;
}

export interface ConnectionOptions {
  /** The portal's whole address, ending in a slash. */
  readonly portal: string;
  readonly code: string;
  readonly token: string;
  /** How long an answer may take before the connection counts as dropped. */
  readonly timeoutMs?: number;
  /** The first wait before connecting again. Later ones grow to eight times this. */
  readonly retryMs?: number;
  readonly transports?: ManagerOptions['transports'];
}

const isTemporary = (reason: string | null): boolean =>
  reason === 'unavailable' || reason === 'too-fast';

/** Connects to a room, and stays connected until it is closed or denied for good. */
export function connect(options: ConnectionOptions): Connection {
  const { portal, code, token, timeoutMs = 6000, retryMs = 400, transports } = options;
  const store = createStore<ConnectionState>(() => ({
    status: 'connecting',
    denial: null,
    view: null,
    away: [],
    results: [],
    clockOffset: 0,
  }));
  const queue: { request: RoomRequest; answer(this: void, refusal: string | null): void }[] = [];
  const idPrefix = randomToken().slice(0, 12);
  let sent = 0;
  let resultsFrom = 0;
  let failures = 0;
  let socket: Socket<RoomServerEvents, RoomClientEvents> | undefined;
  /** The wait for a view, for an answer, or to connect again. There is only ever one. */
  let timer: ReturnType<typeof setTimeout> | undefined;

  function wait(ms: number, task: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(task, ms);
  }

  function disconnect(): void {
    clearTimeout(timer);
    socket?.off().disconnect();
    socket = undefined;
  }

  function close(denial: RoomDenial | null): void {
    disconnect();
    store.setState({ status: 'closed', denial });
    for (const { answer } of queue.splice(0)) answer(denial ?? 'closed');
  }

  function retry(): void {
    disconnect();
    // The jitter keeps a whole class from coming back in the same instant.
    const jitter = 0.5 + parseInt(randomToken().slice(0, 2), 16) / 256;
    wait(retryMs * 2 ** Math.min(failures++, 3) * jitter, openSocket);
    if (store.getState().view) store.setState({ status: 'reconnecting' });
  }

  function applyUpdate({ view, now: serverNow, away = [] }: RoomUpdate): void {
    const known = store.getState().view;
    const isStale =
      known !== null && known.openedAt === view.openedAt && view.version < known.version;
    if (!isStale) store.setState({ view, away, clockOffset: serverNow - now() });
  }

  function addResults(added: readonly RoomResult[], next: number): void {
    const keyOf = ({ round, player }: RoomResult): string => `${round} ${player}`;
    const fresh = new Set(added.map(keyOf));
    resultsFrom = next;
    store.setState(({ results }) => ({
      results: [...results.filter((r) => !fresh.has(keyOf(r))), ...added],
    }));
  }

  function sendFirst(): void {
    const [first] = queue;
    const sentOn = socket;
    if (!first || !sentOn) return;
    wait(timeoutMs, retry);
    sentOn.emit('request', first.request, ({ refusal, update }: RoomReply) => {
      if (sentOn !== socket) return;
      if (isTemporary(refusal)) return retry();
      clearTimeout(timer);
      failures = 0;
      // Still first in the queue, so that a command sent by a listener waits its turn.
      if (update) applyUpdate(update);
      queue.shift();
      first.answer(refusal);
      sendFirst();
    });
  }

  function openSocket(): void {
    const { origin, pathname } = new URL('api/socket', portal);
    const auth: RoomHandshake = { protocol: ROOM_PROTOCOL, code, token, resultsFrom };
    // The code is in the address too, so that a proxy can send a room's players to one process.
    const settings = { path: pathname, query: { code }, auth, forceNew: true, reconnection: false };
    socket = io(origin, transports ? { ...settings, transports } : settings);
    wait(2 * timeoutMs, retry);
    const onDenied = (reason: string): void =>
      isTemporary(reason) ? retry() : close(reason as RoomDenial);
    // A socket stays active if the network failed, and not if the server gave a reason.
    socket.on('connect_error', ({ message }) => (socket?.active ? retry() : onDenied(message)));
    socket.on('closed', onDenied).on('disconnect', retry);
    socket.on('update', applyUpdate).on('results', addResults);
    socket.once('update', () => {
      clearTimeout(timer);
      if (queue.length === 0) failures = 0;
      sendFirst();
      if (socket) store.setState({ status: 'online' });
    });
  }

  openSocket();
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
      });
    },
    wake() {
      if (!socket && store.getState().status !== 'closed') openSocket();
    },
    close: () => close(null),
  };
}
