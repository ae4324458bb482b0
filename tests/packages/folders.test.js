// The linter sees one import at a time. These faults show only in the whole tree.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parseSync } from 'vite';
import { describe, expect, test } from 'vitest';
import { CHECKOUT } from '../support/run.js';

function sourcesOf(root) {
  return readdirSync(join(CHECKOUT, root), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/\.(test|stories)\./.test(file))
    .map((file) => ({
      file: file.replaceAll('\\', '/'),
      text: readFileSync(join(CHECKOUT, root, file), 'utf8'),
    }));
}

/** For each folder, the other folders that it imports from, with types and lazy imports. */
function importsByFolder(root, folderOf) {
  const graph = new Map();
  for (const { file, text } of sourcesOf(root)) {
    const from = folderOf(file);
    const targets = [...text.matchAll(/(?:from |import |import\()'(\.[^']+)'/g)]
      .map(([, path]) => folderOf(posix.join(posix.dirname(file), path)))
      .filter((folder) => folder !== from);
    graph.set(from, new Set([...(graph.get(from) ?? []), ...targets]));
  }
  return graph;
}

function findCycle(graph, path = [], folders = graph.keys()) {
  for (const folder of folders) {
    if (path.includes(folder)) return [...path.slice(path.indexOf(folder)), folder];
    const cycle = findCycle(graph, [...path, folder], graph.get(folder) ?? []);
    if (cycle) return cycle;
  }
  return null;
}

describe('the portal', () => {
  const folderOf = (file) => /^(?:(?:pages|features)\/)?[^/]+/.exec(file)[0];

  test('has no cycle between its folders', () => {
    const graph = importsByFolder('apps/web/src', folderOf);
    expect(graph.get('features/rounds')).toContain('storage');
    expect(findCycle(graph)).toBeNull();
  });

  test('finds only its pages by their file names', () => {
    const globbing = sourcesOf('apps/web/src').filter(({ text }) => text.includes('meta.glob'));
    expect(globbing.map(({ file }) => file)).toEqual(['entry/render.tsx']);
  });
});

describe('the games', () => {
  test('import the kit and the languages, and never each other', () => {
    const graph = importsByFolder('packages/games/src', (file) => file.split('/')[0]);
    // These two list the games.
    graph.delete('index.ts');
    graph.delete('catalog');
    const isShared = (folder) => folder === 'kit' || folder === 'locales';
    expect(graph.get('word')).toContain('kit');
    expect([...graph].filter(([, used]) => ![...used].every(isShared))).toEqual([]);
  });

  test('keep no state in their modules', () => {
    const makesState = /^(?:new (?:Map|Set|AbortController)\(\)|create(?:Store|Ref|Memory\w+)\b)/;
    const stateful = sourcesOf('packages/games/src').flatMap(({ file, text }) =>
      parseSync(file, text)
        .program.body.map((statement) => statement.declaration ?? statement)
        .filter(({ type }) => type === 'VariableDeclaration')
        .filter(
          ({ kind, declarations: [{ init }] }) =>
            kind !== 'const' || makesState.test(text.slice(init.start).replace(/<.*?>/, '')),
        )
        .map(({ declarations: [{ id }] }) => `${file}: ${id.name}`),
    );
    expect(stateful).toEqual([]);
  });
});
