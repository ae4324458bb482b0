import { storedKeys } from '../../platform/storage.ts';
import { roomKey } from '../../storage/keys.ts';

/** The room client is fetched only if this device has hosted a room, or has the token of another's. */
export const loadCatchUp = async (
  hasToken = false,
): Promise<typeof import('./catch-up.tsx') | null> =>
  hasToken || storedKeys(roomKey('host', '')).length > 0 ? import('./catch-up.tsx') : null;
