import {
  fingerprint,
  hash,
  hashedFilesIn,
  isPage,
  isPassedThrough,
  languageOf,
  ROOT_LANGUAGE,
  type Release,
} from '../service-worker/release.ts';

type Bytes = Uint8Array<ArrayBuffer>;

export interface BuiltFile {
  /** From the root of the build, such as "word/index.html". */
  readonly name: string;
  readonly bytes: Bytes;
  readonly script?: {
    readonly isEntry: boolean;
    /** Its sources, from the root of the workspace. */
    readonly modules: readonly string[];
    /** The scripts that it cannot run without. */
    readonly imports: readonly string[];
  };
}

const encode = (text: string): Bytes => new TextEncoder().encode(text);
const decode = (bytes: Bytes): string => new TextDecoder().decode(bytes);
const pathOf = ({ name }: BuiltFile): string => name.replace(/index\.html$/, '');

/** Compressed copies, and a picture that only other apps show, are not needed for play. */
export const isKept = (name: string): boolean =>
  !isPassedThrough(name) && !/^sw\.js$|^preview\.png$|\.(gz|br)$/.test(name);

/** Whether all its modules are named for a language, as "es/animals.ts" and "es.json" are. */
function isWrittenIn(language: string, { script }: BuiltFile): boolean {
  const isNamed = (id: string): boolean =>
    !id.includes('node_modules') && id.split(/[/.:?]/).includes(language);
  return script !== undefined && script.modules.length > 0 && script.modules.every(isNamed);
}

/** Each folder of two letters with a home page is a language. */
function filesByLanguage(files: readonly BuiltFile[]): Release['languages'] {
  const folders = files.flatMap(({ name }) => /^[a-z]{2}(?=\/index\.html$)/.exec(name) ?? []);
  const languages = [ROOT_LANGUAGE, ...folders];
  const isShared = (file: BuiltFile): boolean =>
    !file.script?.isEntry && !languages.some((language) => isWrittenIn(language, file));
  const neededByAll = new Set(
    files.filter(isShared).flatMap(({ script }) => script?.imports ?? []),
  );
  const scripts = files.filter((file) => !isShared(file) && !neededByAll.has(file.name));

  function filesOf(language: string): string[] {
    const pages = files.filter(
      (file) => isPage(pathOf(file)) && languageOf(file.name, languages) === language,
    );
    const named = new Set(pages.flatMap(({ bytes }) => hashedFilesIn(decode(bytes))));
    const own = scripts.filter((file) => named.has(file.name) || isWrittenIn(language, file));
    return [...pages, ...own].map(pathOf);
  }
  return Object.fromEntries(languages.map((language) => [language, filesOf(language)]));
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
  return {
    release: { digest, files: Object.fromEntries(prints), languages: filesByLanguage(files) },
    pages: marked.filter((file) => isPage(pathOf(file))),
  };
}
