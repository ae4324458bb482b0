import { join } from 'node:path';
import { normalizePath, parseSync, type Plugin, type Rolldown } from 'vite';
import { ENTRY_PREFIX, GAME_IDS, PAGE_NAMES, startChunks } from './pages.ts';

const DAILY_SOURCE = normalizePath(join(import.meta.dirname, '../src/features/daily/source.tsx'));

/** `names` is what is taken from the module `id`; `null` is everything. */
interface Import {
  readonly id: string;
  readonly names: readonly string[] | null;
}

interface Module {
  readonly imports: readonly Import[];
  /** Each exported name, with the import that it passes on, or `null` if it is the module's own. */
  readonly exports: ReadonlyMap<string, Import | null>;
}

/**
 * Gives the modules that an entry runs as it starts. The bundler's own graph cannot: in it, one name
 * taken from a package's index leads to everything in that package.
 */
function createStartFinder(
  context: Rolldown.PluginContext,
): (entry: string) => Promise<Set<string>> {
  const modules = new Map<string, Module>();

  async function read(id: string): Promise<Module> {
    const known = modules.get(id);
    if (known) return known;
    const { code, importedIds = [] } = context.getModuleInfo(id) ?? {};
    const { hasModuleSyntax, staticImports, staticExports } = parseSync('a.js', code ?? '').module;
    const resolve = async ({ value }: { value: string }): Promise<string> =>
      (await context.resolve(value, id))?.id ?? value;

    const imports: Import[] = hasModuleSyntax ? [] : importedIds.map((id) => ({ id, names: null }));
    for (const { moduleRequest, entries } of staticImports) {
      const names = entries.flatMap(({ importName }) => importName.name ?? []);
      const takesAll = names.length === 0 || names.length < entries.length;
      imports.push({ id: await resolve(moduleRequest), names: takesAll ? null : names });
    }
    const exports = new Map<string, Import | null>();
    for (const { moduleRequest, importName, exportName } of staticExports.flatMap(
      (e) => e.entries,
    )) {
      const from = moduleRequest && (await resolve(moduleRequest));
      if (exportName.name) {
        const names = importName.name ? [importName.name] : null;
        exports.set(exportName.name, from ? { id: from, names } : null);
      } else if (from) {
        for (const name of (await read(from)).exports.keys()) {
          exports.set(name, { id: from, names: [name] });
        }
      }
    }
    modules.set(id, { imports, exports });
    return { imports, exports };
  }

  return async (entry) => {
    const started = new Set<string>();
    async function visit({ id, names }: Import): Promise<void> {
      const { imports, exports } = await read(id);
      const passedOn = (names ?? [...exports.keys()]).map((name) => exports.get(name));
      const runs = !started.has(id) && (!names || !passedOn.every(Boolean));
      if (runs) started.add(id);
      for (const next of [...passedOn, ...(runs ? imports : [])]) if (next) await visit(next);
    }
    await visit({ id: entry, names: null });
    return started;
  };
}

/**
 * Left alone, the bundler starts a game with some fifty scripts, which compress badly and queue for
 * a browser's six connections. This groups the modules by the games that start with them.
 */
export function groupChunks(): Plugin {
  const starts = new Map<string, Set<string>>();
  const neededLater = new Set<string>();
  let dailyStart = new Set<string>();

  function name(id: string): string | null {
    // Whoever links a device needs nearly all of it at once.
    if (/\/features\/sync\/|\/@noble\//.test(id)) return 'linked-devices';
    const pages = PAGE_NAMES.filter((page) => starts.get(page)?.has(id));
    const games = GAME_IDS.filter((game) => pages.includes(game));
    if (games.length > 2 || id.includes('preload-helper')) return 'portal';
    // A daily would otherwise be a dozen small files, and bring in any game that shares one of them.
    if (dailyStart.has(id)) {
      if (games.length > 0) return 'portal';
      return pages.length > 0 ? 'daily-parts' : 'daily-source';
    }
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
      dailyStart = await startModules(DAILY_SOURCE);
      for (const id of this.getModuleIds()) {
        if (!this.getModuleInfo(id)?.dynamicImporters.length) continue;
        for (const needed of await startModules(id)) neededLater.add(needed);
      }
    },
  };
}

/**
 * Asks Chrome to compile the scripts that pages start with as they arrive, rather than a function at a
 * time during start-up and the first moves. The hint counts only on the very first line.
 */
export function compileEarly(): Plugin {
  return {
    name: 'parlour:compile-early',
    apply: (_, { isSsrBuild }) => !isSsrBuild,
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const output = Object.values(bundle);
        for (const chunk of new Set(PAGE_NAMES.flatMap((page) => startChunks(page, output)))) {
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
        }
      },
    },
  };
}
