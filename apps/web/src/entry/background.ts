import { readText, watchStorage } from '../platform/storage.ts';
import { usesKey } from '../storage/keys.ts';

type Load = () => Promise<{ readonly start: () => void }>;

/** What each feature does on every page. A device that keeps none of its items never fetches it. */
const WORK: Readonly<Record<string, Load>> = {
  class: () => import('../features/class/background.ts'),
  rooms: () => import('../features/rooms/background.ts'),
  sync: () => import('../features/sync/background.ts'),
  table: () => import('../features/table/background.ts'),
};

/** Starts the work of the features that are in use, now or as soon as they are. */
export function startBackgroundWork(): void {
  const waiting = new Map(Object.entries(WORK));
  function check(): void {
    for (const [feature, load] of waiting) {
      if (readText(usesKey(feature)) === null) continue;
      waiting.delete(feature);
      load().then(({ start }) => start(), console.warn);
    }
  }
  check();
  watchStorage(check);
}
