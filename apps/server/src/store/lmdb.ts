import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { open } from 'lmdb';
import type { Store } from './store.ts';

/** The embedded store, in one file of a folder. It throws if the folder cannot be used. */
export function openLmdbStore(folder: string): Store {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  const root = open({ path: join(folder, 'rooms.mdb') });
  const entries = root.openDB<string, [string, number]>({ name: 'entries', encoding: 'string' });
  // A room's value is when it expires, and its version is the length of its log.
  const rooms = root.openDB<number, string>({ name: 'rooms', useVersions: true });

  const hasExpired = (room: string): boolean => (rooms.get(room) ?? Infinity) <= Date.now();

  const removeIf = (room: string, isDue: () => boolean): Promise<void> =>
    root.transaction(() => {
      if (!isDue()) return;
      const length = rooms.getEntry(room)?.version ?? 0;
      for (let n = 0; n < length; n++) entries.removeSync([room, n]);
      rooms.removeSync(room);
    });

  return {
    async append(room, n, added, expiresAt) {
      if (hasExpired(room)) await removeIf(room, () => hasExpired(room));
      // The promise of `ifNoExists` or `ifVersion` covers these writes too.
      const write = (): void => {
        added.forEach((entry, at) => void entries.put([room, n + at], entry));
        void rooms.put(room, expiresAt, n + added.length);
      };
      return n === 0 ? rooms.ifNoExists(room, write) : rooms.ifVersion(room, n, write);
    },
    async read(room, n, limit) {
      if (hasExpired(room)) return [];
      const range = entries.getRange({ start: [room, n], end: [room, n + limit] });
      return Array.from(range, ({ value }) => value);
    },
    expire: (room) => removeIf(room, () => true),
    async sweep() {
      const expired = Array.from(rooms.getRange().filter(({ value }) => value <= Date.now()));
      await Promise.all(expired.map(({ key }) => removeIf(key, () => hasExpired(key))));
      return rooms.getCount();
    },
    check: async () => accessSync(folder, constants.W_OK),
    close: () => root.close(),
  };
}
