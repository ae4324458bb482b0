import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

export const ENTRY_PREFIX = 'virtual:page/';

/** Every folder of src that holds a page.tsx, such as "games/word". */
export function pageFolders(): string[] {
  return readdirSync(join(import.meta.dirname, '../src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => basename(file) === 'page.tsx')
    .map((file) => dirname(file).replaceAll('\\', '/'));
}

/** The scripts that a page needs before it takes input, each after those that it imports. */
export function startChunks(
  folder: string,
  output: readonly (Rolldown.OutputChunk | Rolldown.OutputAsset)[],
): Rolldown.OutputChunk[] {
  const chunks = output.filter((item) => item.type === 'chunk');
  const entry = chunks.find((chunk) => chunk.isEntry && chunk.name === basename(folder));
  if (!entry) throw new Error(`The build has no script for ${folder}.`);

  const seen = new Set<Rolldown.OutputChunk>();
  const visit = (chunk: Rolldown.OutputChunk): Rolldown.OutputChunk[] => {
    if (seen.has(chunk)) return [];
    seen.add(chunk);
    const imported = chunks.filter(({ fileName }) => chunk.imports.includes(fileName));
    return [...imported.flatMap(visit), chunk];
  };
  return visit(entry);
}

/** Gives each page a script of its own, so that no page downloads another's code. */
export function pageEntries(): Plugin {
  return {
    name: 'parlour:page-entries',
    config(_, { isSsrBuild }) {
      if (isSsrBuild) return undefined;
      const input = pageFolders().map((folder) => [basename(folder), ENTRY_PREFIX + folder]);
      return {
        build: { rolldownOptions: { input: Object.fromEntries(input) } },
        optimizeDeps: { entries: ['src/**/page.tsx', 'src/entry/mount.tsx'] },
      };
    },
    resolveId: (id) => (id.startsWith(ENTRY_PREFIX) ? id : undefined),
    load(id) {
      if (!id.startsWith(ENTRY_PREFIX)) return undefined;
      return `import { mount } from '/src/entry/mount.tsx';
import { page } from '/src/${id.slice(ENTRY_PREFIX.length)}/page.tsx';
mount(page);`;
    },
  };
}
