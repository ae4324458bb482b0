import type { Plugin, Rolldown } from 'vite';
import { PAGE_NAMES, pathOf, type PageName } from '../src/entry/page-names.ts';

export const ENTRY_PREFIX = 'virtual:page/';

/** The scripts that a page needs before it takes input, each after those that it imports. */
export function startChunks(
  name: PageName,
  output: readonly (Rolldown.OutputChunk | Rolldown.OutputAsset)[],
): Rolldown.OutputChunk[] {
  const chunks = output.filter((item) => item.type === 'chunk');
  const entry = chunks.find((chunk) => chunk.isEntry && chunk.name === name);
  if (!entry) throw new Error(`The build has no script for the page "${name}".`);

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
      const input = Object.fromEntries(PAGE_NAMES.map((name) => [name, ENTRY_PREFIX + name]));
      return {
        build: { rolldownOptions: { input } },
        optimizeDeps: { entries: ['src/entry/pages.ts', 'src/entry/mount.tsx'] },
      };
    },
    resolveId: (id) => (id.startsWith(ENTRY_PREFIX) ? id : undefined),
    load(id) {
      if (!id.startsWith(ENTRY_PREFIX)) return undefined;
      const name = id.slice(ENTRY_PREFIX.length) as PageName;
      return `import { mount } from '/src/entry/mount.tsx';
import { page } from '/src/pages/${name}/page.tsx';
mount(page, '${pathOf(name) ?? ''}');`;
    },
  };
}
