import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { coreSubpaths, folderOf, subpathsOf } from '../support/entry-points.js';
import { attwReport, publintMessages } from '../support/lint-tarball.js';
import { run } from '../support/run.js';

const scratch = mkdtempSync(join(tmpdir(), 'parlour-packs-'));
const manifestOf = (name) => JSON.parse(readFileSync(join(folderOf(name), 'package.json'), 'utf8'));

afterAll(() => rmSync(scratch, { recursive: true }));

describe.each([
  ['core', ['.', ...coreSubpaths().map((subpath) => `./${subpath}`)]],
  ['ui', ['.']],
  ['server', ['.']],
  ['games', ['.', './messages/es', ...subpathsOf('games').map((subpath) => `./${subpath}`)]],
])('the tarball of @parlour/%s', (name, entryPoints) => {
  const tarball = join(scratch, `${name}.tgz`);
  let files;

  beforeAll(async () => {
    // Already built, and other tests are reading the files that a rebuild would replace.
    const args = ['pack', '--json', '--config.ignoreScripts=true', '--out', tarball];
    files = JSON.parse(await run('pnpm', args, { cwd: folderOf(name) })).files.map((f) => f.path);
  }, 60_000);

  test('holds a README and the licence, and no test or story', () => {
    const types = manifestOf(name).types.slice('./'.length);
    expect(files).toEqual(expect.arrayContaining(['README.md', 'LICENSE', types]));
    expect(files.filter((file) => /\.(test|stories)\.|\.mdx$/.test(file))).toEqual([]);
  });

  test('passes publint', async () => {
    expect(await publintMessages(tarball)).toEqual([]);
  });

  test('has the right types at every entry point', async () => {
    const report = await attwReport(tarball, entryPoints);
    for (const entry of entryPoints) expect(report).toContain(`@parlour/${name}${entry.slice(1)}"`);
    expect(report).not.toMatch(/failed/i);
  });
});

test('core depends on nothing, and ui on its peers alone', () => {
  const [core, ui] = [manifestOf('core'), manifestOf('ui')];
  expect({ ...core.dependencies, ...core.peerDependencies, ...ui.dependencies }).toEqual({});
  expect(Object.keys(ui.peerDependencies)).toEqual(['framer-motion', 'react', 'react-dom']);
  expect(core.sideEffects).toBe(false);
});

test('each component and each game has a stylesheet of its own', () => {
  const { resolve } = createRequire(import.meta.url);
  const read = (path) => readFileSync(resolve(`@parlour/${path}`), 'utf8');
  expect(read('ui/styles/die.css')).toContain('.pl-die');
  expect(read('games/word/styles.css')).toContain('.pl-rack');
  expect(read('games/word/styles.css')).not.toMatch(/\.pl-die|\.simon|\.pl-standalone/);

  const linesOf = (...paths) => new Set(paths.flatMap((path) => read(path).split('\n')));
  const parts = subpathsOf('games').filter((subpath) =>
    existsSync(join(folderOf('games'), 'dist', subpath, 'styles.css')),
  );
  const separate = linesOf('ui/styles.css', ...parts.map((part) => `games/${part}/styles.css`));
  expect([...linesOf('games/styles.css')].filter((line) => !separate.has(line))).toEqual([]);
});

test.each(['core', 'ui', 'games'])(
  'the README of %s links to no file outside its tarball',
  (name) => {
    const readme = readFileSync(join(folderOf(name), 'README.md'), 'utf8');
    const links = [...readme.matchAll(/\]\(([^)]+)\)/g)].map(([, target]) => target);
    expect(links.filter((target) => !manifestOf(name).files.includes(target))).toEqual([]);
  },
);
