// Written by hand because an open tab must keep the files of its own release after an update,
// and Workbox deletes them as the new worker starts.
import { releaseCache } from './release-cache.ts';
import {
  FEATURE_PAGES,
  homeOf,
  isHashed,
  isPassedThrough,
  languageOf,
  NOT_FOUND_PAGE,
  pathsFor,
  type Release,
} from './release.ts';
import { isReload, newRelease } from './reload.ts';
import { fileResponse, pageResponse } from './responses.ts';

export function startWorker(worker: ServiceWorkerGlobalScope, release: Release): void {
  const root = worker.registration.scope;
  const cache = releaseCache(root, release);
  const portal = { root, release, cache };
  const languages = Object.keys(release.languages);
  /** The files whose contents were checked since the browser last started this worker. */
  const checked = new Set<string>();

  /** The path from the root, unless the address is none of the worker's business. */
  function pathOf(url: string): string | undefined {
    const { origin, pathname } = new URL(url);
    const path = (origin + pathname).slice(root.length);
    return url.startsWith(root) && !isPassedThrough(path) ? path : undefined;
  }

  function languagesOf(clients: readonly Client[]): string[] {
    return clients
      .flatMap(({ url }) => pathOf(url) ?? [])
      .map((path) => languageOf(path, languages));
  }

  /** The features whose page this release or another has stored, in any language. */
  async function featuresInUse(): Promise<string[]> {
    const inUse = Object.entries(FEATURE_PAGES).map(async ([feature, page]) => {
      const copies = await Promise.all(languages.map((each) => cache.copies(homeOf(each) + page)));
      return copies.flat().length > 0 ? [feature] : [];
    });
    return (await Promise.all(inUse)).flat();
  }

  /** Stores whatever is missing or wrong, and tells whether offline play is now whole. */
  async function keep(wanted: readonly string[]): Promise<boolean> {
    const kept = pathsFor(release, wanted, await featuresInUse()).map(async (path) => {
      const isKept = (checked.has(path) && (await cache.has(path))) || (await cache.keep(path));
      if (isKept) checked.add(path);
      // Some servers answer for 404.html with an error page of their own.
      return isKept || path.endsWith(NOT_FOUND_PAGE);
    });
    return (await Promise.all(kept)).every(Boolean);
  }

  async function install(): Promise<void> {
    const inUse = languagesOf(await worker.clients.matchAll({ includeUncontrolled: true }));
    for (const language of languages) {
      if ((await cache.copies(homeOf(language))).length > 0) inUse.push(language);
    }
    // The browser then keeps the worker that it has, and tries again at the next page.
    if (!(await keep(inUse)))
      throw new Error('The server does not have the whole of this release.');
    // This reloads nothing: open tabs go on with their own files, and new pages get this release.
    await worker.skipWaiting();
  }

  /** A reload asks for the latest. The new worker can only take over once this one has answered. */
  async function openPage(event: FetchEvent, path: string): Promise<Response> {
    const digest =
      (await isReload(event, worker.clients)) && (await newRelease(worker.registration));
    return (
      (digest && (await cache.readFrom(digest, path))) || pageResponse(portal, event.request, path)
    );
  }

  /** Drops other releases once the page being opened is the only one, so none can need them. */
  async function tidy(openedId: string, activeBefore: ServiceWorker | null): Promise<void> {
    // This waits for the new page, by when the page that it replaces is no longer listed.
    await worker.clients.get(openedId);
    const isAlone = (await worker.clients.matchAll()).every(({ id }) => id === openedId);
    const { installing, waiting, active } = worker.registration;
    const isLatest = !installing && !waiting && active === activeBefore;
    if (isAlone && isLatest) await cache.deleteOtherReleases();
  }

  worker.addEventListener('install', (event) => event.waitUntil(install()));
  worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

  worker.addEventListener('message', (event) => {
    const reply = (answer: unknown): void => event.ports[0]?.postMessage(answer);
    if (event.data === 'release') reply(release.digest);
    if (event.data === 'keep') {
      event.waitUntil(keep(languagesOf([event.source as Client])).then(reply));
    }
  });

  worker.addEventListener('fetch', (event) => {
    const { request } = event;
    const path = pathOf(request.url);
    if (request.method !== 'GET' || path === undefined) return;

    if (request.mode === 'navigate') {
      const { active } = worker.registration;
      const page = openPage(event, path);
      event.respondWith(page);
      event.waitUntil(page.then(() => tidy(event.resultingClientId, active)));
    } else if (isHashed(path) || Object.hasOwn(release.files, path)) {
      event.respondWith(fileResponse(portal, request, path));
    }
  });
}
