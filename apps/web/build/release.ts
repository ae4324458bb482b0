import {
  FEATURE_PAGES,
  fingerprint,
  hash,
  homeOf,
  isPage,
  isPassedThrough,
  languageOf,
  type Release,
} from '../service-worker/release.ts';

type Bytes = Uint8Array<ArrayBuffer>;

export interface BuiltFile {
  /** From the root of the build, such as "word/index.html". */
  readonly name: string;
  readonly bytes: Bytes;
  /** For a script or stylesheet: the languages whose pages may load it. */
  readonly usedBy?: readonly string[];
  /** For a script or stylesheet that only some of `FEATURE_PAGES` load: those features. */
  readonly features?: readonly string[];
}

const encode = (text: string): Bytes => new TextEncoder().encode(text);
const decode = (bytes: Bytes): string => new TextDecoder().decode(bytes);
const pathOf = ({ name }: BuiltFile): string => name.replace(/index\.html$/, '');

/** Compressed copies, and a picture that only other apps show, are not needed for play. */
export const isKept = (name: string): boolean =>
  !isPassedThrough(name) && !/^sw\.js$|^preview\.png$|\.(gz|br)$/.test(name);

/** Each language's pages and manifest, and the files that they may load. */
function filesByLanguage(files: readonly BuiltFile[]): Release['languages'] {
  const languages = [...new Set(files.flatMap(({ usedBy }) => usedBy ?? []))];
  const isFor = (language: string, file: BuiltFile): boolean | undefined =>
    isPage(pathOf(file)) || file.name.endsWith('.webmanifest')
      ? languageOf(file.name, languages) === language
      : file.usedBy?.includes(language);
  return Object.fromEntries(
    languages.map((language) => [language, files.filter((f) => isFor(language, f)).map(pathOf)]),
  );
}

/** Each feature's page in every language, and the files that only features load. */
function filesByFeature(
  files: readonly BuiltFile[],
  languages: readonly string[],
): Release['features'] {
  return Object.fromEntries(
    Object.entries(FEATURE_PAGES).map(([feature, page]) => [
      feature,
      [
        ...languages.map((language) => homeOf(language) + page),
        ...files.filter(({ features }) => features?.includes(feature)).map(pathOf),
      ],
    ]),
  );
}

/** Describes a build to its worker. The pages come back marked with the release's digest. */
export async function describeRelease(
  files: readonly BuiltFile[],
  workerCode: string,
): Promise<{ release: Release; pages: BuiltFile[] }> {
  const hashes = await Promise.all(
    files.map(async ({ name, bytes }) => name + (await hash(bytes))),
  );
  const digest = await hash(encode([workerCode, ...hashes.sort()].join('\n')));

  const mark = `<template id="release-${digest}"></template>`;
  const marked = files.map((file) =>
    isPage(pathOf(file))
      ? { ...file, bytes: encode(decode(file.bytes).replace('</body>', `${mark}</body>`)) }
      : file,
  );
  const prints = await Promise.all(
    marked.map(async (file) => [pathOf(file), await fingerprint(pathOf(file), file.bytes)]),
  );
  const languages = filesByLanguage(files);
  const features = filesByFeature(files, Object.keys(languages));
  return {
    release: { digest, files: Object.fromEntries(prints), languages, features },
    pages: marked.filter((file) => isPage(pathOf(file))),
  };
}
