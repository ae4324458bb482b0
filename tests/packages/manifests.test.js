import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { coreSubpaths, folderOf, subpathsOf } from '../support/entry-points.js';
import { CHECKOUT, run } from '../support/run.js';

const scratch = mkdtempSync(join(tmpdir(), 'parlour-packs-'));
const manifestOf = (name) => JSON.parse(readFileSync(join(folderOf(name), 'package.json'), 'utf8'));

afterAll(() => rmSync(scratch, { recursive: true }));

describe.each([
  ['core', ['.', ...coreSubpaths().map((subpath) => `./${subpath}`)]],
  ['ui', ['.']],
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
    expect(files).toEqual(expect.arrayContaining(['README.md', 'LICENSE', 'dist/index.d.ts']));
    expect(files.filter((file) => /\.(test|stories)\.|\.mdx$/.test(file))).toEqual([]);
  });

  test('passes publint', async () => {
    const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
    expect((await publint({ pack, strict: true })).messages).toEqual([]);
  });

  test('has the right types at every entry point', async () => {
    const args = ['run', 'attw', tarball, '--entrypoints', ...entryPoints];
    const report = await run('pnpm', args, {
      cwd: join(CHECKOUT, 'tests'),
    });
    for (const entry of entryPoints) expect(report).toContain(`@parlour/${name}${entry.slice(1)}"`);
  });
});

test('core depends on nothing, and ui on its peers alone', () => {
  const [core, ui] = [manifestOf('core'), manifestOf('ui')];
  expect({ ...core.dependencies, ...core.peerDependencies, ...ui.dependencies }).toEqual({});
  expect(Object.keys(ui.peerDependencies)).toEqual(['framer-motion', 'react', 'react-dom']);
  expect(core.sideEffects).toBe(false);
});

test('a single component’s stylesheet is no public path', () => {
  const { resolve } = createRequire(import.meta.url);
  expect(() => resolve('@parlour/ui/styles/button.css')).toThrow(/not defined by "exports"/);
});

test.each(['core', 'ui', 'games'])(
  'the README of %s links to no file outside its tarball',
  (name) => {
    const readme = readFileSync(join(folderOf(name), 'README.md'), 'utf8');
    const links = [...readme.matchAll(/\]\(([^)]+)\)/g)].map(([, target]) => target);
    expect(links.filter((target) => !manifestOf(name).files.includes(target))).toEqual([]);
  },
);
