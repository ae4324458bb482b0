import type { ReleaseCache } from './release-cache.ts';
import { hashedFilesIn, homeOf, languageOf, NOT_FOUND_PAGE, type Release } from './release.ts';

export interface Portal {
  /** The address of the home page. */
  readonly root: string;
  readonly release: Release;
  readonly cache: ReleaseCache;
}

/** A script, style or picture. One that is missing or wrong is replaced from the server. */
export async function fileResponse(
  { release, cache }: Portal,
  request: Request,
  path: string,
): Promise<Response> {
  if (Object.hasOwn(release.files, path)) {
    return (await cache.read(path)) ?? (await cache.download(path)).response;
  }
  // A tab of another release is asking. Its fingerprints are unknown, but no such file is HTML.
  const copies = await cache.copies(path);
  const copy = copies.find(({ headers }) => !headers.get('Content-Type')?.includes('text/html'));
  return copy ?? fetch(request);
}

export async function pageResponse(
  portal: Portal,
  request: Request,
  address: string,
): Promise<Response> {
  const { root, release, cache } = portal;
  const { search } = new URL(request.url);
  if (Object.hasOwn(release.files, `${address}/`)) {
    return Response.redirect(`${root}${address}/${search}`);
  }
  const path = address.replace(/(^|\/)index\.html$/, '$1');
  const isKnown = Object.hasOwn(release.files, path);
  const stored = isKnown ? await cache.read(path) : undefined;
  if (stored && (await canStart(cache, stored))) return stored;

  try {
    // The server may be on another release by now, and then has the scripts of its own page alone.
    const response = await fetch(request);
    if (isKnown) await cache.write(path, response);
    return response;
  } catch {
    return stored ?? offlineResponse(portal, path, search);
  }
}

async function canStart(cache: ReleaseCache, page: Response): Promise<boolean> {
  const scripts = hashedFilesIn(await page.clone().text()).filter((path) => path.endsWith('.js'));
  return (await Promise.all(scripts.map((path) => cache.has(path)))).every(Boolean);
}

/** For a page that is not kept: the same page in a language that is, or else "Page not found". */
async function offlineResponse(
  { root, release, cache }: Portal,
  path: string,
  search: string,
): Promise<Response> {
  const languages = Object.keys(release.languages);
  const ownHome = homeOf(languageOf(path, languages));
  const homes = [ownHome, ...languages.map(homeOf)];
  for (const other of homes.map((home) => home + path.slice(ownHome.length))) {
    if (await cache.read(other)) return Response.redirect(root + other + search);
  }
  if (Object.hasOwn(release.files, path)) return Response.error();
  for (const home of homes) {
    const page = await cache.read(home + NOT_FOUND_PAGE);
    if (page) return new Response(page.body, { status: 404, headers: page.headers });
  }
  return Response.error();
}
