import compile from 'icu-minify/compile';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../apps/web/src/platform/languages.ts';
import { CHECKOUT } from '../support/run.js';

const files = ['apps/web/src', 'packages/games/src'].flatMap((root) =>
  readdirSync(join(CHECKOUT, root), { recursive: true }).map((file) => join(CHECKOUT, root, file)),
);
const read = (file) => readFileSync(file, 'utf8');
const folders = files
  .filter((file) => /messages[\\/]en\.json$/.test(file))
  .map((file) => dirname(dirname(file)));
const catalogueOf = (folder, language = 'en') =>
  JSON.parse(read(join(folder, 'messages', `${language}.json`)));

const SELECT = 1;
const PLURALS = [2, 3];

/** The arguments and tags of a compiled message, and the cases of each of its selects. */
function partsOf(message, parts = new Set()) {
  for (const node of Array.isArray(message) ? message.filter(Array.isArray) : []) {
    const [name, type, ...rest] = node;
    parts.add(name);
    if (type === SELECT) Object.keys(rest[0]).forEach((key) => parts.add(`${name}=${key}`));
    if (type === SELECT || PLURALS.includes(type)) {
      Object.values(rest[0]).forEach((branch) => partsOf(branch, parts));
    } else if (type !== undefined && (typeof type !== 'number' || type === 0)) {
      partsOf([type, ...rest], parts);
    }
  }
  return parts;
}

const argumentsOf = (message) => [...partsOf(compile(message))].filter((p) => !p.includes('='));

/** Each source file's string literals, and its calls such as `t('key', { count })`. */
const sources = files
  .filter((file) => /\.tsx?$/.test(file) && !/\.(test|stories)\./.test(file))
  .map((file) => {
    const literals = new Set();
    const calls = [];
    new Visitor({
      Literal: ({ value }) => literals.add(value),
      CallExpression({ callee, arguments: [key, values] }) {
        const properties = values ? values.properties : [];
        const isText = (callee.property?.name === 'rich' ? callee.object : callee).name === 't';
        // Arguments that are passed on from elsewhere are left to the component tests.
        if (!isText || !key?.value || !properties?.every((property) => property.key)) return;
        calls.push({ key: key.value, given: properties.map((property) => property.key.name) });
      },
    }).visit(parseSync(file, read(file)).program);
    return { file, literals, calls };
  });

test('finds the catalogues and the calls', () => {
  expect(folders.map((folder) => relative(CHECKOUT, folder))).toContain(join('apps/web/src/shell'));
  expect(sources.flatMap(({ calls }) => calls).length).toBeGreaterThan(100);
});

describe.each(folders.map((folder) => [relative(CHECKOUT, folder), folder]))('%s', (_, folder) => {
  const english = catalogueOf(folder);
  const users = sources.filter(({ file }) => file.startsWith(folder));

  test('has no unused message', () => {
    const isUsed = (key) => users.some(({ literals }) => literals.has(key));
    expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
  });

  test.each(Object.keys(LANGUAGES).filter((language) => language !== 'en'))(
    'has the same messages in %s, with the same arguments and cases',
    (language) => {
      const translated = catalogueOf(folder, language);
      expect(Object.keys(translated).sort()).toEqual(Object.keys(english).sort());
      const differs = (key) => {
        const [needed, given] = [english, translated].map((all) => partsOf(compile(all[key])));
        // A language may tell apart more cases than English does, but no fewer.
        const extra = [...given].filter((part) => !part.includes('=') && !needed.has(part));
        return extra.length > 0 || [...needed].some((part) => !given.has(part));
      };
      expect(Object.keys(english).filter(differs)).toEqual([]);
    },
  );
});

test('every call gives its message the arguments that it has', () => {
  const catalogues = folders.map((folder) => ({ folder, messages: catalogueOf(folder) }));
  const lacking = sources.flatMap(({ file, calls }) =>
    calls.flatMap(({ key, given }) => {
      const candidates = catalogues.filter(
        ({ folder, messages }) => file.startsWith(folder) && key in messages,
      );
      const fits = ({ messages }) => argumentsOf(messages[key]).every((n) => given.includes(n));
      return candidates.length === 0 || candidates.some(fits) ? [] : `${file}: ${key}`;
    }),
  );
  expect(lacking).toEqual([]);
});
