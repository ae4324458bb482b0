import type { Language } from '@parlour/games/locales';
import { folderOf } from './languages.ts';

/** The portal is built once for each language. This is the language of this build. */
export const language: Language = import.meta.env.PARLOUR_LANGUAGE ?? 'en';

/** The languages that were built with it. */
export const builtLanguages: readonly Language[] = import.meta.env.PARLOUR_LANGUAGES ?? ['en'];

/** The address of something that all languages share, such as `rootHref('sw.js')`. */
export function rootHref(path: string): string {
  return import.meta.env.BASE_URL + path;
}

/** The address of a page, such as `href('word/')`, in this language or another. */
export function href(path: string, inLanguage: Language = language): string {
  return rootHref(folderOf(inLanguage) + path);
}

/** Whether a page can be opened now: it is stored for offline play, or its server answers. */
export async function canOpen(address: string): Promise<boolean> {
  // Plain HTTP has no caches, and a browser that blocks storage refuses them.
  const stored = await Promise.resolve()
    .then(() => caches.match(address, { ignoreSearch: true, ignoreVary: true }))
    .catch(() => undefined);
  // The service worker answers only GET, so this reaches the server or fails.
  return Boolean(
    stored ?? (await fetch(address, { method: 'HEAD', cache: 'no-store' }).catch(() => false)),
  );
}
