import { ask, reaches, within } from '../../service-worker/protocol.ts';
import { href, rootHref } from './address.ts';

/** `outdated`: a reload would give another release. `failed`: none could be fetched whole. */
export type UpdateCheck = 'current' | 'outdated' | 'failed';

const ANSWER_MS = 3000;

/** Service workers are missing on plain HTTP, and in some private windows. */
const workers = (): ServiceWorkerContainer | undefined => navigator.serviceWorker;

/** The worker that keeps the portal for offline play, if the browser allows one. */
export async function registerWorker(): Promise<ServiceWorkerRegistration | undefined> {
  return workers()?.register(rootHref('sw.js'));
}

/**
 * Installs the server's release, if it is new, and compares it with this page's. Nothing reloads.
 */
export async function checkForUpdate(
  registration: ServiceWorkerRegistration,
): Promise<UpdateCheck> {
  const isOnline = await registration.update().then(Boolean, () => false);
  const next = registration.installing ?? registration.waiting;
  if (next) {
    // The worker of version 0.1.0, to which a site may be rolled back, waits for this message.
    if (await reaches(next, 'installed')) next.postMessage('take-over');
    if (!(await reaches(next, 'activated'))) return 'failed';
  }
  if (!registration.active) return 'failed';
  const release = await within(ANSWER_MS, ask(registration.active, 'release'));
  // The build marks each page with its release.
  if (!document.getElementById(`release-${release}`)) return 'outdated';
  return isOnline ? 'current' : 'failed';
}

/**
 * Stores whatever offline play in this page's language lacks, with the features whose `pages` these
 * are. False if any is still missing.
 */
export async function cacheForOffline(
  { active }: ServiceWorkerRegistration,
  pages: readonly string[],
): Promise<boolean> {
  // The worker stores a page as it passes, and from then on keeps the rest of that feature.
  await Promise.all(pages.map((page) => fetch(href(page))));
  return active !== null && ask(active, 'keep');
}

/** Whether this is the page during which the worker first took over. */
export function isFirstOfflineVisit(): boolean {
  return 'noWorker' in document.documentElement.dataset && Boolean(workers()?.controller);
}

/** Calls back when there may be a new release: an installed app can stay open for weeks. */
export function whenUpdateIsLikely(check: () => void): void {
  workers()?.addEventListener('controllerchange', check);
  addEventListener('online', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());
}
