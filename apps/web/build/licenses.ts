import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin, Rolldown } from 'vite';

const FILE = 'licenses.txt';
const FONT = '@fontsource/fraunces';

const read = (file: string): string =>
  readFileSync(createRequire(import.meta.url).resolve(file), 'utf8').trim();

const LIBRARY_FOLDER = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

/** A library's notice, as Vite writes one. */
function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `## ${name} - ${version} (${license})${file ? `\n\n${read(`${folder}/${file}`)}` : ''}`;
}

/** Writes the notices of all that the portal bundles. Vite misses those of workers and of the font. */
export function licenses(): Plugin {
  const ofWorkers = new Set<string>();
  const inWorker: Plugin = {
    name: 'parlour:worker-licenses',
    renderChunk(_, { moduleIds }) {
      for (const folder of new Set(moduleIds.flatMap((id) => LIBRARY_FOLDER.exec(id) ?? [])))
        ofWorkers.add(noticeOf(folder));
    },
  };
  return {
    name: 'parlour:licenses',
    apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    config: () => ({
      build: { license: { fileName: FILE } },
      worker: { plugins: () => [inWorker] },
    }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const notices = bundle[FILE] as Rolldown.OutputAsset;
        const ofPages = String(notices.source).trim();
        const parts = [
          `# Parlour\n\n${read('../LICENSE')}`,
          ofPages,
          ...[...ofWorkers].filter((notice) => !ofPages.includes(notice)),
          `## ${FONT} (OFL-1.1)\n\n${read(`${FONT}/LICENSE`)}`,
        ];
        // The mark tells a browser that this is UTF-8, which few hosts say of a text file.
        notices.source = `\uFEFF${parts.join('\n\n')}\n`;
      },
    },
  };
}
