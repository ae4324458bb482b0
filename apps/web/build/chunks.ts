import type { Plugin } from 'vite';
import { GAME_IDS } from '../src/catalog/ids.ts';
import { PAGE_NAMES } from '../src/entry/page-names.ts';
import { ENTRY_PREFIX } from './page-entries.ts';
import { createStartFinder } from './start-modules.ts';

/**
 * Left alone, the bundler starts a game with some fifty scripts, which compress badly and queue for
 * a browser's six connections. This groups the modules by the games that start with them.
 */
export function groupChunks(): Plugin {
  const starts = new Map<string, Set<string>>();
  const neededLater = new Set<string>();

  function name(id: string): string | null {
    const pages = PAGE_NAMES.filter((page) => starts.get(page)?.has(id));
    const games = GAME_IDS.filter((game) => pages.includes(game));
    if (games.length > 2 || id.includes('preload-helper')) return 'portal';
    if (games.length === 0) return id.includes('/lucide-react/') ? 'icons' : null;
    // What other pages need of a game, such as its rules, must not bring its screen with it.
    if (pages.length > 1) return `${games.join('-')}-parts`;
    // The page's own script mounts the page, so nothing that is loaded later may import from it.
    return neededLater.has(id) ? `${games.join()}-common` : null;
  }

  const groups = [{ name, debugName: 'games', includeDependenciesRecursively: false }];
  return {
    name: 'parlour:group-chunks',
    apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    async buildEnd() {
      const startModules = createStartFinder(this);
      for (const page of PAGE_NAMES) starts.set(page, await startModules(ENTRY_PREFIX + page));
      for (const id of this.getModuleIds()) {
        if (!this.getModuleInfo(id)?.dynamicImporters.length) continue;
        for (const needed of await startModules(id)) neededLater.add(needed);
      }
    },
  };
}
