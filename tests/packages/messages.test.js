import compile from 'icu-minify/compile';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../packages/games/src/locales/index.ts';
import { CHECKOUT } from '../support/run.js';

const ROOTS = ['apps/web/src', 'packages/games/src'];
const read = (file) => readFileSync(file, 'utf8');
const localeOf = (root, language = 'en') =>
  JSON.parse(read(join(CHECKOUT, root, 'locales', `${language}.json`)));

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

const flatten = (locale) =>
  Object.fromEntries(
    Object.entries(locale).flatMap(([name, messages]) =>
      Object.entries(messages).map(([key, message]) => [`${name}: ${key}`, message]),
    ),
  );

/** A source file's catalogues, its string literals, and its calls such as `t('key', { count })`. */
function parse(file) {
  const literals = new Set();
  const calls = [];
  const names = new Set();
  new Visitor({
    Literal: ({ value }) => literals.add(value),
    CallExpression({ callee, arguments: [key, values] }) {
      if (['catalogue', 'portalText'].includes(callee.name)) names.add(key.value);
      const properties = values ? values.properties : [];
      const isText = (callee.property?.name === 'rich' ? callee.object : callee).name === 't';
      // Arguments that are passed on from elsewhere are left to the component tests.
      if (!isText || !key?.value || !properties?.every((property) => property.key)) return;
      calls.push({ key: key.value, given: properties.map((property) => property.key.name) });
    },
  }).visit(parseSync(file, read(file)).program);
  return { file, folder: dirname(file), names, literals, calls };
}

describe.each(ROOTS)('%s', (root) => {
  const english = localeOf(root);
  const sources = readdirSync(join(CHECKOUT, root), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/\.(test|stories)\./.test(file))
    .map((file) => parse(join(CHECKOUT, root, file)));
  // A file may be handed its wording by another in its folder.
  const usersOf = (name) => {
    const folders = sources.filter(({ names }) => names.has(name)).map(({ folder }) => folder);
    return sources.filter(({ folder }) => folders.includes(folder));
  };
  // The build itself reads the offer of a language.
  const names = Object.keys(english).filter((name) => name !== 'language');

  test('has catalogues and calls', () => {
    expect(names.length).toBeGreaterThan(10);
    expect(sources.flatMap(({ calls }) => calls).length).toBeGreaterThan(100);
  });

  test.each(names)('has no unused message in %s', (name) => {
    const users = usersOf(name);
    const isUsed = (key) => users.some(({ literals }) => literals.has(key));
    expect(Object.keys(english[name]).filter((key) => !isUsed(key))).toEqual([]);
  });

  test.each(Object.keys(LANGUAGES).filter((language) => language !== 'en'))(
    'has the same messages in %s, with the same arguments and cases',
    (language) => {
      const [original, translated] = [english, localeOf(root, language)].map(flatten);
      expect(Object.keys(translated).sort()).toEqual(Object.keys(original).sort());
      const differs = (key) => {
        const [needed, given] = [original, translated].map((all) => partsOf(compile(all[key])));
        // A language may tell apart more cases than English does, but no fewer.
        const extra = [...given].filter((part) => !part.includes('=') && !needed.has(part));
        return extra.length > 0 || [...needed].some((part) => !given.has(part));
      };
      expect(Object.keys(original).filter(differs)).toEqual([]);
    },
  );

  // A built page has no named formats, and would show 0.7 for "{volume, number, percent}".
  test.each(Object.keys(LANGUAGES))('gives formats by skeleton, not by name, in %s', (language) => {
    const messages = Object.values(flatten(localeOf(root, language)));
    expect(messages.filter((message) => /, (number|date|time), \w/.test(message))).toEqual([]);
  });

  test('gives each message the arguments that it has', () => {
    const lacking = sources.flatMap(({ file, calls, names: own }) =>
      calls.flatMap(({ key, given }) => {
        const candidates = (own.size > 0 ? [...own] : names).flatMap((n) => english[n][key] ?? []);
        const fits = (message) => argumentsOf(message).every((name) => given.includes(name));
        return candidates.length === 0 || candidates.some(fits) ? [] : `${file}: ${key}`;
      }),
    );
    expect(lacking).toEqual([]);
  });
});
