import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CHECKOUT } from './run.js';

/** The pages whose examples are for an app that has installed the packages. */
export const PACKAGE_PAGES = [
  'docs/core.md',
  'docs/ui.md',
  'docs/embedding.md',
  'docs/own-rooms.md',
  'packages/core/README.md',
  'packages/ui/README.md',
  'packages/games/README.md',
];

/** Each fenced block of a page, as its language and its text. */
export function blocksOf(page) {
  const text = readFileSync(join(CHECKOUT, page), 'utf8').replaceAll('\r\n', '\n');
  return [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, kind, code]) => ({ kind, code }));
}

/**
 * The code of a page. Each block names its file in its first line, so that none goes untested,
 * and a `text` block after it is what it prints.
 */
export function examplesOf(page) {
  return blocksOf(page).flatMap(({ kind, code }, index, blocks) => {
    if (!['js', 'ts', 'tsx', 'css'].includes(kind)) return [];
    const file = /^\/[/*] ([\w./-]+\.\w+)/.exec(code)?.[1];
    if (!file) throw new Error(`An example in ${page} does not name its file:\n${code}`);
    const next = blocks[index + 1];
    return [{ file, code, output: next?.kind === 'text' ? next.code : undefined }];
  });
}

export function writeExample(folder, { file, code }) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), code);
}
