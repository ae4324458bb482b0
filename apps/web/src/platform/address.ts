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
