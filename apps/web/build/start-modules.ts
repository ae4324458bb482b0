import { parseSync, type Rolldown } from 'vite';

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
export function createStartFinder(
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
