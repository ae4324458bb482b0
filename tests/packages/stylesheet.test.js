import { transform } from 'lightningcss';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../support/entry-points.js';

const stylesheet = readFileSync(join(folderOf('ui'), 'dist/styles.css'), 'utf8');
const WRAPPERS = new Set(['media', 'supports', 'container', 'starting-style']);

/** Whether a selector can match only an element with one of our classes, or one inside it. */
function staysInside(selector) {
  let inside = false;
  let ours = false;
  for (const part of selector) {
    if (part.type === 'combinator') {
      // Our element's siblings are not ours, unless its parent is.
      inside ||= ours && ['child', 'descendant'].includes(part.value);
      ours = false;
    } else if (part.type === 'class') ours ||= part.name.startsWith('pl-');
    else if (['is', 'where'].includes(part.kind)) ours ||= part.selectors.every(staysInside);
  }
  return inside || ours;
}

const isOurProperty = ({ property, value }) =>
  property === 'custom' && value.name.startsWith('--pl-');

function isContained({ type, value }) {
  if (type === 'keyframes') return value.name.value.startsWith('pl-');
  if (type === 'property') return value.name.startsWith('--pl-');
  if (type !== 'style') return WRAPPERS.has(type);
  const { declarations, importantDeclarations } = value.declarations;
  return (
    value.selectors.every(staysInside) ||
    [...declarations, ...importantDeclarations].every(isOurProperty)
  );
}

/** The first line of each rule that could change the look of the host's own elements. */
function leaksOf(css) {
  const leaks = [];
  const Rule = (rule) => {
    if (!isContained(rule)) leaks.push(css.split('\n')[rule.value.loc.line]);
  };
  transform({ filename: 'styles.css', code: Buffer.from(css), visitor: { Rule } });
  return leaks;
}

test('the stylesheet styles nothing outside its components', () => {
  expect(leaksOf(stylesheet)).toEqual([]);
});

test('the games’ stylesheet styles nothing outside a game', () => {
  expect(leaksOf(readFileSync(join(folderOf('games'), 'dist/styles.css'), 'utf8'))).toEqual([]);
});

test.each([
  'button { color: red }',
  '.pl-die, p { color: red }',
  '.pl-die + p { color: red }',
  'body:has(.pl-dialog) { overflow: hidden }',
  ':root { --accent: red }',
  '@keyframes spin { to { opacity: 0 } }',
])('a rule such as "%s" would be caught', (rule) => {
  expect(leaksOf(rule)).toEqual([rule]);
});

test("the one stylesheet holds every component's, and asks for no file", () => {
  const source = join(folderOf('ui'), 'src');
  for (const file of readdirSync(source, { recursive: true }).filter((f) => f.endsWith('.css'))) {
    expect(stylesheet).toContain(readFileSync(join(source, file), 'utf8'));
  }
  expect(stylesheet).not.toMatch(/@import|url\((?!['"]?(data:|#))/);
});
