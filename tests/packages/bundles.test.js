import * as core from '@parlour/core';
import { dirname, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { folderOf, gamesOf } from '../support/entry-points.js';

const GAME_BUDGET = 3500;
/** These two also read the forms of an entry, and Spell it knows six languages' endings. */
const OWN_BUDGETS = { word: 3800, spell: 4600 };
const PACKS_BUDGET = 5500;

/** Bundles one import as an app would. Gives its size and the package's folders that it drew on. */
async function bundle(name, specifier) {
  const entry = join(import.meta.dirname, 'app.js');
  const source = `import { ${name} } from '${specifier}'; globalThis.kept = ${name};`;
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === entry ? id : undefined),
        load: (id) => (id === entry ? source : undefined),
      },
    ],
    build: { write: false, rolldownOptions: { input: entry, external: /^(react|framer-motion)/ } },
  });
  const dist = join(folderOf(specifier.split('/')[1]), 'dist');
  const folders = output
    .flatMap(({ modules }) => Object.entries(modules))
    .filter(([id, { renderedLength }]) => id !== entry && renderedLength > 0)
    .map(([id]) => dirname(relative(dist, id)));
  return {
    files: output,
    folders: new Set(folders.filter((folder) => folder !== '.')),
    bytes: gzipSync(output.map(({ code }) => code).join('')).length,
  };
}

describe.each(gamesOf(core))('importing %s', (name, { id }) => {
  test.each([`@parlour/core/${id}`, '@parlour/core'])(
    'from %s brings in no other game, coach or pack, and stays small',
    async (specifier) => {
      const { folders, bytes } = await bundle(name, specifier);
      expect(folders).toEqual(new Set([id]));
      expect(bytes).toBeLessThanOrEqual(OWN_BUDGETS[id] ?? GAME_BUDGET);
    },
  );
});

describe.each(['word', 'proverb'])('importing the %s packs', (id) => {
  test.each(['es', 'fr', 'de'])('in %s brings in no other language', async (language) => {
    const { folders, bytes } = await bundle(`${id}Packs`, `@parlour/core/${id}/packs/${language}`);
    const own = join(id, 'packs', language);
    const standard = id === 'proverb' ? [join(own, 'standard')] : [];
    expect(folders).toEqual(new Set([join(id, 'packs'), own, ...standard]));
    expect(bytes).toBeLessThanOrEqual(PACKS_BUDGET);
  });
});

test('loading a daily starts with no list, and makes a file of each', async () => {
  const { files } = await bundle('loadDaily', '@parlour/core/daily/load');
  const listsIn = ({ moduleIds }) =>
    moduleIds.filter((id) => /daily.lists.(?!lazy)/.test(id)).length;
  expect(listsIn(files.find(({ isEntry }) => isEntry))).toBe(0);
  expect(files.map(listsIn).filter(Boolean)).toEqual(Array(38).fill(1));
});

test.each(['medalOf', 'streakOf'])('importing %s brings in no game or list', async (name) => {
  expect((await bundle(name, '@parlour/core/daily')).folders).toEqual(new Set(['daily']));
});

test('a game brings in no client of rooms', async () => {
  const hasClient = async (name, specifier) =>
    (await bundle(name, specifier)).files.some(({ code }) => code.includes('socket.io'));
  expect(await hasClient('WordGame', '@parlour/games')).toBe(false);
  expect(await hasClient('connectRoom', '@parlour/games/room')).toBe(true);
});

test('a game brings in only its own icons', async () => {
  const { files } = await bundle('WordGame', '@parlour/games/word');
  const has = (icon) => files.some(({ code }) => code.includes(icon));
  expect(['volume-x', 'check-check'].filter(has)).toEqual(['volume-x']);
});

test('importing one component brings in no other', async () => {
  expect((await bundle('Button', '@parlour/ui')).folders).toEqual(new Set(['button']));
});
