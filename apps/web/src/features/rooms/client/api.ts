import {
  ROOM_PROTOCOL,
  type RoomDenial,
  type RoomPlan,
  type RoomsStatus,
} from '@parlour/core/room';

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
