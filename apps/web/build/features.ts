import type { Rolldown } from 'vite';
import { FEATURE_PAGES } from '../service-worker/release.ts';

type Chunk = Rolldown.OutputChunk;

/** Whether a chunk is where a feature begins: its page, or a part that others import on demand. */
function opens(feature: string, { isEntry, name, moduleIds }: Chunk): boolean {
  return isEntry
    ? `${name}/` === FEATURE_PAGES[feature]
    : moduleIds.some((id) => id.includes(`/src/features/${feature}/`));
}

/** The scripts and stylesheets of one build that only features load, each with those features. */
export function featureFiles(chunks: readonly Chunk[]): Map<string, string[]> {
  const features = Object.keys(FEATURE_PAGES);
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  const named = (names: readonly string[]): Chunk[] => names.flatMap((n) => byName.get(n) ?? []);

  /** All that a player may load who uses these features and no others. */
  function filesWith(used: readonly string[]): Set<string> {
    const isWanted = (chunk: Chunk): boolean =>
      features.every((feature) => used.includes(feature) || !opens(feature, chunk));
    const reached = new Set(chunks.filter((chunk) => chunk.isEntry && isWanted(chunk)));
    // A set's loop also visits what is added during it.
    for (const { imports, dynamicImports } of reached) {
      for (const next of [...named(imports), ...named(dynamicImports).filter(isWanted)])
        reached.add(next);
    }
    return new Set(
      [...reached].flatMap((chunk) => [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])]),
    );
  }

  const common = filesWith([]);
  const found = new Map<string, string[]>();
  for (const feature of features) {
    for (const file of filesWith([feature]))
      if (!common.has(file)) found.set(file, [...(found.get(file) ?? []), feature]);
  }
  return found;
}
