import { create } from 'zustand';
import { FEATURE_PAGES } from '../../service-worker/release.ts';
import {
  checkForUpdate,
  isFirstOfflineVisit,
  cacheForOffline,
  registerWorker,
  whenUpdateIsLikely,
} from '../platform/offline.ts';
import { readText, watchStorage } from '../platform/storage.ts';
import { usesKey } from '../storage/keys.ts';
import { showNews } from './notices.tsx';
import { portalText } from './text.ts';

const t = portalText('shell');

export type OfflineState = 'preparing' | 'ready' | 'incomplete' | 'unavailable';

export const useOfflineState = create<OfflineState>(() => 'preparing');

const pagesInUse = (): string[] =>
  Object.entries(FEATURE_PAGES).flatMap(([feature, page]) =>
    readText(usesKey(feature)) === null ? [] : page,
  );

async function refresh(): Promise<OfflineState> {
  const registration = await registerWorker();
  if (!registration) return 'unavailable';
  if ((await checkForUpdate(registration)) === 'outdated') {
    const run = (): void => location.reload();
    showNews(t('updateReady'), { label: t('update'), run });
  }
  if (!(await cacheForOffline(registration, pagesInUse()))) return 'incomplete';
  if (isFirstOfflineVisit()) showNews(t('offlineReady'));
  return 'ready';
}

/** Keeps the offline cache complete, and offers each new release. */
export function watchForUpdates(): void {
  const check = (): void =>
    void refresh()
      // A lost connection gives a TypeError, and a browser's refusal some other error.
      .catch((error: unknown) => (error instanceof TypeError ? 'incomplete' : 'unavailable'))
      .then((state) => useOfflineState.setState(state, true));
  check();
  whenUpdateIsLikely(check);

  let used = pagesInUse().length;
  watchStorage(() => {
    const before = used;
    used = pagesInUse().length;
    if (used > before) check();
  });
}

/** For a button: fetches the server's release and reloads into it, or tells why it did not. */
export async function updateNow(): Promise<'reloading' | 'current' | 'failed'> {
  const registration = await registerWorker().catch(() => undefined);
  // With no worker, every load comes from the server.
  const outcome = registration?.active ? await checkForUpdate(registration) : 'outdated';
  if (outcome !== 'outdated') return outcome;
  location.reload();
  return 'reloading';
}
