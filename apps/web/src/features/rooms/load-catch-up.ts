import { storedKeys } from '../../platform/storage.ts';
import { roomKey } from '../../storage/keys.ts';

/** The room client is fetched only on a device that has hosted a room. */
export const loadCatchUp = async (): Promise<typeof import('./catch-up.tsx') | null> =>
  storedKeys(roomKey('host', '')).length > 0 ? import('./catch-up.tsx') : null;
