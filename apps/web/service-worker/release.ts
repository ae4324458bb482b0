/** What the build tells the worker. Paths are from the root of the portal, as in "word/". */
export interface Release {
  readonly digest: string;
  /** The fingerprint of each file. */
  readonly files: Readonly<Record<string, string>>;
  /** The files that only players of a language need. Every player needs the others. */
  readonly languages: Readonly<Record<string, readonly string[]>>;
  /** The files that only users of a feature need, under the feature's name. */
  readonly features: Readonly<Record<string, readonly string[]>>;
}

/**
 * The features that are kept only for those who use them, with the page of each. A feature is in use
 * once its page is stored. Its code is in `src/features/`, in the folder of its name.
 */
export const FEATURE_PAGES: Readonly<Record<string, string>> = { sync: 'link/', table: 'table/' };

/** The language whose pages have no folder of their own. */
const ROOT_LANGUAGE = 'en';
export const NOT_FOUND_PAGE = '404.html';

/** Addresses that are never kept or answered by the worker. The last three are the room server's. */
export const isPassedThrough = (path: string): boolean =>
  /^(stories|embed|licenses\.txt|socket\.io|api|healthz)(\/|$)/.test(path);

export const isPage = (path: string): boolean => /^$|\/$|\.html$/.test(path);

/** Such a file has a hash in its name, so no two releases give the name to different contents. */
export const isHashed = (path: string): boolean => path.startsWith('assets/');

export const hashedFilesIn = (html: string): string[] => html.match(/assets\/[\w.~-]+/g) ?? [];

export const homeOf = (language: string): string =>
  language === ROOT_LANGUAGE ? '' : `${language}/`;

export function languageOf(path: string, languages: readonly string[]): string {
  return languages.find((language) => path.startsWith(`${language}/`)) ?? ROOT_LANGUAGE;
}

/** The detector of encodings is as large as all the rest, so it is kept only once it has been used. */
const isKeptOnUse = (path: string): boolean => path.startsWith('assets/encoding.worker');

/** A test of whether a file is in one of the chosen groups, or else in no group at all. */
function isAmong(
  groups: Release['languages'],
  chosen: readonly string[],
): (path: string) => boolean {
  const optional = new Set(Object.values(groups).flat());
  const wanted = new Set(chosen.flatMap((name) => groups[name] ?? []));
  return (path) => wanted.has(path) || !optional.has(path);
}

/** The files needed to play offline in these languages, with these features. */
export function pathsFor(
  release: Release,
  languages: readonly string[],
  features: readonly string[],
): string[] {
  return Object.keys(release.files)
    .filter((path) => !isKeptOnUse(path))
    .filter(isAmong(release.languages, languages))
    .filter(isAmong(release.features, features));
}

export async function hash(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, 8);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * A hash of a file's contents. Some servers add markup to every page, which must not block updates,
 * so of a page it covers the title, the files named, and the release's digest at the very end.
 */
export function fingerprint(path: string, bytes: BufferSource): Promise<string> {
  if (!isPage(path)) return hash(bytes);
  const html = new TextDecoder().decode(bytes);
  const marks = html.match(/<title>[^<]*|release-[\da-f]{16}/g) ?? [];
  return hash(new TextEncoder().encode([...marks, ...hashedFilesIn(html)].join('\n')));
}
