import { basename } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { pageFolders, startChunks } from './page-entries.ts';

/** For each module that a game starts with and does not have to itself, the games that do. */
async function gamesByModule(root: string): Promise<Map<string, string[]>> {
  const trial = await build({ root, logLevel: 'error', build: { write: false, minify: false } });
  const { output } = trial as Rolldown.RolldownOutput;
  const users = new Map<string, string[]>();
  for (const folder of pageFolders().filter((name) => name.startsWith('games/'))) {
    const shared = startChunks(folder, output).filter((chunk) => !chunk.isEntry);
    for (const id of shared.flatMap((chunk) => chunk.moduleIds)) {
      users.set(id, [...(users.get(id) ?? []), basename(folder)]);
    }
  }
  return users;
}

/**
 * Left alone, the bundler starts a game with some fifteen scripts, which compress badly and queue
 * for a browser's six connections. A trial build shows what each game needs after tree shaking,
 * and those scripts are merged: one for the portal, and one for the parts of each game.
 */
export function mergeChunks(): Plugin {
  return {
    name: 'parlour:merge-chunks',
    apply: (config, { command, isSsrBuild }) =>
      command === 'build' && !isSsrBuild && config.build?.write !== false,
    async config({ root = '.' }) {
      const users = await gamesByModule(root);
      const name = (id: string): string | null => {
        const games = users.get(id);
        if (!games) return null;
        return games.length > 2 ? 'portal' : `${games.join('-')}-parts`;
      };
      const groups = [{ name, debugName: 'games', includeDependenciesRecursively: false }];
      return { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } };
    },
  };
}
