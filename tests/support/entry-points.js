import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CHECKOUT } from './run.js';

export const folderOf = (name) => join(CHECKOUT, 'packages', name);

/** The exports are a wildcard: every folder with an index is a subpath, such as "word/coach". */
export function subpathsOf(name) {
  return readdirSync(join(folderOf(name), 'src'), { recursive: true })
    .filter((file) => basename(file) === 'index.ts' && file !== 'index.ts')
    .map((file) => dirname(file).replaceAll('\\', '/'))
    .toSorted((a, b) => a.localeCompare(b, 'en'));
}

export const coreSubpaths = () => subpathsOf('core');

/** Each game of a loaded core, as `[export name, game]`. */
export const gamesOf = (core) =>
  Object.entries(core).filter(([, value]) => value?.reduce && value.deal);
