// Written by hand because an open tab must keep the files of its own release after an update,
// and Workbox deletes them as the new worker starts.
declare const self: ServiceWorkerGlobalScope;
/** Set by the build: a digest of this release, and its addresses from the root of the portal. */
declare const RELEASE: { readonly digest: string; readonly paths: readonly string[] };

const ROOT = self.registration.scope;
/** Caches belong to the origin, where there may be other sites, or another Parlour. */
const FAMILY = `parlour ${ROOT} `;
const CACHE = FAMILY + RELEASE.digest;

const isHashed = (path: string): boolean => path.startsWith('assets/');

async function download(): Promise<void> {
  // If the host has gone back to an earlier release, its cache must be made anew to be the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  const missing = await Promise.all(
    RELEASE.paths.map(async (path) => {
      // The name of a hashed file vouches for its contents; anything else is asked for afresh.
      if (!isHashed(path)) return [new Request(ROOT + path, { cache: 'no-cache' })];
      const kept = await caches.match(ROOT + path, { ignoreVary: true });
      if (kept) await cache.put(ROOT + path, kept);
      return kept ? [] : [new Request(ROOT + path)];
    }),
  );
  await cache.addAll(missing.flat());
}

/** Drops earlier releases once the page being opened is the only one, so none can need them. */
async function tidy(openedId: string): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  // Caches are listed oldest first, and those after this one belong to an update that is waiting.
  const earlier = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  if (earlier.length === 0) return;
  // This waits for the new page, by when the page that it replaces is no longer listed.
  await self.clients.get(openedId);
  if ((await self.clients.matchAll()).some(({ id }) => id !== openedId)) return;
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

function stored(path: string): Promise<Response | undefined> {
  const cacheName = isHashed(path) ? undefined : CACHE;
  return caches.match(ROOT + path, { cacheName, ignoreVary: true }).catch(() => undefined);
}

async function openPage(request: Request, path: string, search: string): Promise<Response> {
  if (RELEASE.paths.includes(`${path}/`)) return Response.redirect(`${ROOT}${path}/${search}`);
  const page = await stored(path.replace(/(^|\/)index\.html$/, '$1'));
  // Browsers refuse a page that a host had redirected to, so it is copied without that mark.
  if (page) return page.redirected ? new Response(page.body, page) : page;
  try {
    return await fetch(request);
  } catch {
    const missing = await stored('404.html');
    if (!missing) return Response.error();
    return new Response(missing.body, { status: 404, headers: missing.headers });
  }
}

self.addEventListener('install', (event) => event.waitUntil(download()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(ROOT)) return;
  const { origin, pathname, search } = new URL(request.url);
  const path = (origin + pathname).slice(ROOT.length);
  if (/^stories(\/|$)/.test(path)) return;

  if (request.mode === 'navigate') {
    const page = openPage(request, path, search);
    event.respondWith(page);
    event.waitUntil(page.then(() => tidy(event.resultingClientId)));
  } else if (isHashed(path) || RELEASE.paths.includes(path)) {
    event.respondWith(stored(path).then((file) => file ?? fetch(request)));
  }
});
