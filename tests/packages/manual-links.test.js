import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CHECKOUT } from '../support/run.js';

const DOCS = readdirSync(join(CHECKOUT, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));
const PAGES = ['README.md', ...DOCS];

const proseOf = (page) =>
  readFileSync(join(CHECKOUT, page), 'utf8').replaceAll(/^```.*?^```/gms, '');

/** A page's headings, as GitHub names them in an address. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));

test.each(PAGES)('every link of %s leads to a file and a heading', (page) => {
  const isBroken = ({ file, anchor }) =>
    !existsSync(join(CHECKOUT, file)) || (anchor && !anchorsOf(file).includes(anchor));
  expect(linksOf(page).filter(isBroken)).toEqual([]);
});

test('the README leads to every page within two links', () => {
  const first = linksOf('README.md').filter(({ file }) => DOCS.includes(file));
  const reached = [...first, ...first.flatMap(({ file }) => linksOf(file))].map(({ file }) => file);
  expect(DOCS.filter((page) => !reached.includes(page))).toEqual([]);
});
