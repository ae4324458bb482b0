import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { build, normalizePath, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { featureFiles } from './features.ts';
import { languageOfMode, languagesToBuild } from './languages.ts';
import { describeRelease, isKept, type BuiltFile } from './release.ts';

async function workerCode({ root, build: { target } }: ResolvedConfig): Promise<string> {
  const lib = { entry: 'service-worker/sw.ts', name: 'worker', formats: ['iife' as const] };
  const [{ output }] = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    build: { lib, target, write: false },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

type Output = Rolldown.OutputChunk | Rolldown.OutputAsset;

/** Builds each further language into the same folder, where files that are alike get one name. */
async function buildOtherLanguages(config: ResolvedConfig): Promise<[string, Output[]][]> {
  const { root, base, configFile } = config;
  const options = { root, base, configFile, logLevel: 'error', publicDir: false } as const;
  const outputs: [string, Output[]][] = [];
  for (const mode of languagesToBuild().filter((language) => language !== 'en')) {
    const folder = { outDir: config.build.outDir, emptyOutDir: false };
    const { output } = (await build({
      ...options,
      mode,
      build: folder,
    })) as Rolldown.RolldownOutput;
    outputs.push([mode, output]);
  }
  return outputs;
}

/** Every language can load another's packs and dailies, but they are kept offline only with their own. */
function packLanguage(item: Output, languages: readonly string[]): string | undefined {
  const ids = item.type === 'chunk' ? item.moduleIds : [];
  const isPackIn = (language: string) => (id: string) =>
    ['packs', 'daily/lists'].some((folder) => id.includes(`/${folder}/${language}/`));
  return languages.find((language) => ids.length > 0 && ids.every(isPackIn(language)));
}

function builtFiles(dist: string, outputs: readonly [string, Output[]][]): BuiltFile[] {
  const languages = outputs.map(([language]) => language);
  const usedBy = new Map<string, string[]>();
  for (const [language, output] of outputs) {
    for (const item of output) {
      const user = packLanguage(item, languages) ?? language;
      usedBy.set(item.fileName, [...(usedBy.get(item.fileName) ?? []), user]);
    }
  }
  const features = new Map(
    outputs.flatMap(([, output]) => [
      ...featureFiles(output.filter((item) => item.type === 'chunk')),
    ]),
  );
  return readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map((item) => normalizePath(relative(dist, join(item.parentPath, item.name))))
    .filter(isKept)
    .sort()
    .map((name) => ({
      name,
      bytes: readFileSync(join(dist, name)),
      usedBy: usedBy.get(name),
      features: features.get(name),
    }));
}

async function finishRelease(config: ResolvedConfig, english: Output[]): Promise<void> {
  const dist = resolve(config.root, config.build.outDir);
  const files = builtFiles(dist, [['en', english], ...(await buildOtherLanguages(config))]);
  const code = await workerCode(config);
  const { release, pages } = await describeRelease(files, code);
  for (const { name, bytes } of pages) writeFileSync(join(dist, name), bytes);
  writeFileSync(join(dist, 'sw.js'), `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}

/**
 * After the English build, builds the other languages and writes sw.js with the fingerprints of all
 * their files. Nothing may change those files after it.
 */
export function serviceWorker(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'parlour:service-worker',
    apply: (_, { command, isSsrBuild, mode }) =>
      command === 'build' && !isSsrBuild && languageOfMode(mode) === 'en',
    configResolved: (resolved) => void (config = resolved),
    writeBundle: {
      sequential: true,
      handler: (_, bundle) => finishRelease(config, Object.values(bundle)),
    },
  };
}
