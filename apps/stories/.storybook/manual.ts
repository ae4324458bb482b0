// The front page runs the manual's own examples, so it shows nothing that the install test has not run.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

const PAGES = [
  'packages/games/README.md',
  'docs/embedding.md',
  'docs/core.md',
  'docs/own-rooms.md',
];
const ROOT = new URL('../../../', import.meta.url);

/** No such folder exists. An example is placed in it so that its imports resolve as a story's do. */
const FOLDER = normalizePath(fileURLToPath(new URL('../manual/', import.meta.url)));

/** Each example by the file that its first line names, with what it prints, if the manual says. */
function readExamples(): Record<string, { code: string; output?: string }> {
  const text = PAGES.map((page) => readFileSync(new URL(page, ROOT), 'utf8')).join('\n');
  const blocks = text
    .replaceAll('\r\n', '\n')
    .matchAll(/^```[jt]sx?\n(\/\/ (\S+).*?)\n```$(?:\n\n```text\n(.*?)\n```$)?/gms);
  return Object.fromEntries([...blocks].map(([, code, file, output]) => [file, { code, output }]));
}

/** Gives `virtual:manual`, the text of the examples, and `virtual:manual/<file>`, one to run. */
export function manualExamples(): Plugin {
  const examples = readExamples();
  return {
    name: 'parlour:manual-examples',
    enforce: 'pre',
    resolveId(id, importer) {
      if (id === 'virtual:manual') return `\0${id}`;
      if (id.startsWith('virtual:manual/')) return id.replace('virtual:manual/', FOLDER);
      return importer?.startsWith(FOLDER) && id.startsWith('./')
        ? `${FOLDER}src/${id.slice(2)}.ts`
        : null;
    },
    load(id) {
      if (id === '\0virtual:manual') return `export const examples = ${JSON.stringify(examples)};`;
      // The games' source brings its own styles.
      return id.startsWith(FOLDER)
        ? examples[id.slice(FOLDER.length)]?.code.replaceAll(/^import '.*\.css';$/gm, '')
        : null;
    },
  };
}
