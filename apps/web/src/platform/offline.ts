import { href } from './address.ts';

/**
 * Keeps the portal for offline play, where the browser allows it. When a new release has been
 * downloaded, `offer` gets the function that switches to it; nothing reloads until that is called.
 */
export async function keepOffline(offer: (update: () => void) => void): Promise<void> {
  // Missing on plain HTTP.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  const registration = await workers?.register(href('sw.js'));
  if (!workers || !registration) return;

  const update = (): void => {
    // Another tab may have switched already.
    if (!registration.waiting) return location.reload();
    workers.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage('take-over');
  };
  const offerIfWaiting = (): void => {
    if (registration.waiting && workers.controller) offer(update);
  };
  const watchDownload = (): void =>
    registration.installing?.addEventListener('statechange', offerIfWaiting);

  offerIfWaiting();
  watchDownload();
  registration.addEventListener('updatefound', watchDownload);
  // An installed app can stay open for weeks without loading a page. Offline, the check just fails.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
