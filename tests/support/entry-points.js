import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './run.js';

export const folderOf = (name) => join(CHECKOUT, name === 'server' ? 'apps' : 'packages', name);

/** The exports are wildcards: every folder with an index, and each game's recap and review. */
export function subpathsOf(name) {
  const entry =
    name === 'games' ? /^(.+)\/index\.ts$|^(.+\/(?:recap|review))\.tsx?$/ : /^(.+)\/index\.ts$/;
  return readdirSync(join(folderOf(name), 'src'), { recursive: true })
    .flatMap((file) => entry.exec(file.replaceAll('\\', '/'))?.slice(1).find(Boolean) ?? [])
    .toSorted((a, b) => a.localeCompare(b, 'en'));
}

export const coreSubpaths = () => subpathsOf('core');

/** Each game of a loaded core, as `[export name, game]`. */
export const gamesOf = (core) =>
  Object.entries(core).filter(([, value]) => value?.reduce && value.deal);
