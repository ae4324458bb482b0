import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin, Rolldown } from 'vite';

const FILE = 'licenses.txt';
const FONT = '@fontsource/fraunces';

const read = (file: string): string =>
  readFileSync(createRequire(import.meta.url).resolve(file), 'utf8').trim();

/** Writes the notices of all that the portal bundles. Vite finds those of scripts, but not the font's. */
export function licenses(): Plugin {
  return {
    name: 'parlour:licenses',
    apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    config: () => ({ build: { license: { fileName: FILE } } }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const notices = bundle[FILE] as Rolldown.OutputAsset;
        const parts = [
          `# Parlour\n\n${read('../LICENSE')}`,
          String(notices.source).trim(),
          `## ${FONT} (OFL-1.1)\n\n${read(`${FONT}/LICENSE`)}`,
        ];
        // The mark tells a browser that this is UTF-8, which few hosts say of a text file.
        notices.source = `\uFEFF${parts.join('\n\n')}\n`;
      },
    },
  };
}
